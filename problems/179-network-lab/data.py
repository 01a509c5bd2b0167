"""One point of a three-armed spiral, among six directions of noise, all turned together."""

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance

# An orthogonal matrix: the discrete cosine transform of the fourth kind.
TURN = [[math.cos(math.pi / 8 * (i + 0.5) * (j + 0.5)) / 2 for j in range(8)] for i in range(8)]


def row(chance: "Chance") -> tuple[list[float], int]:
    arm, radius = chance.integer(0, 2), chance.uniform(0.3, 2.3)
    angle = math.tau * arm / 3 + 2.6 * radius + chance.normal(0, 0.25)
    point = [chance.normal() for _ in range(6)]
    point[3:3] = radius * math.cos(angle), radius * math.sin(angle)
    return [round(math.fsum(a * b for a, b in zip(axis, point)), 3) for axis in TURN], arm
