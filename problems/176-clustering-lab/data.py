"""One bean. Varieties differ in shape, and within each all the measurements grow together."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance

# Length, width and thickness in millimetres, and mass in milligrams.
VARIETIES = [
    (14.0, 7.0, 5.4, 430),
    (11.2, 8.6, 5.4, 410),
    (11.8, 7.2, 7.0, 460),
    (14.4, 9.2, 7.0, 540),
]


def row(chance: "Chance") -> tuple[list[float], int]:
    variety = chance.choice([0, 0, 0, 1, 1, 2, 2, 3, 3])
    growth = chance.normal(0, 0.11)
    sizes = [usual * (1 + growth + chance.normal(0, 0.04)) for usual in VARIETIES[variety]]
    return [round(size, 2) for size in sizes], variety
