import math
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [[z] for z in (1, -1, 0.0001, 12, -17, -20.1, -709.9, 800, -800, 1e300, -1e300)]


def generate(draw: Draw) -> list[Any]:
    if draw.chance(0.25):
        return [draw.choice([-1, 1]) * draw.randint(750, 2000)]
    return [round(draw.uniform(-4, 4) * draw.size, draw.size)]


def oracle(z: float) -> float:
    """The sigmoid is tanh, shifted and halved, and tanh cannot overflow."""
    return (1 + math.tanh(z / 2)) / 2
