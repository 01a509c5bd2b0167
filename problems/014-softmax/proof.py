from decimal import Decimal
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0, 0]],
    [[1000]],
    [[1000, 1001]],
    [[-1001, -1000]],
    [[-1000, 1000]],
    [[0, 1000]],
    [[0, -2000]],
    [[0, -17]],
    [[709, 709, 709]],
    [[1, 0, 1]],
    [[1_000_000, 999_999.9]],
]


def generate(draw: Draw) -> list[Any]:
    logits = draw.vector(draw.count(2, 10))
    if draw.chance(0.4):
        offset = draw.choice([-2000, -1000, 1000, 2000])
        logits = [z + offset for z in logits]
    if draw.chance(0.2):
        logits[draw.randrange(len(logits))] = draw.choice([-3000, 3000])
    return [logits]


def oracle(logits: list[float]) -> list[float]:
    """The formula with no shift, in decimals whose range is wide enough to hold every term."""
    powers = [Decimal(z).exp() for z in logits]
    return [float(power / sum(powers)) for power in powers]
