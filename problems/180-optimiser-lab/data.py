"""A smooth function of six numbers, with a little noise."""

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance


def row(chance: "Chance") -> tuple[list[float], float]:
    a, b, c, d, e, f = x = [round(chance.uniform(-1.5, 1.5), 3) for _ in range(6)]
    y = math.sin(1.5 * a + b) + 0.6 * c * d + 0.5 * (e**2 - 0.75) + 0.3 * f
    return x, round(y + chance.normal(0, 0.1), 3)
