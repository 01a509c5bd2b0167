"""One hour at a bike-hire scheme."""

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance


def bump(x: float, centre: float, width: float) -> float:
    return math.exp(-(((x - centre) / width) ** 2) / 2)


def row(chance: "Chance") -> tuple[list[float], int]:
    hour, weekday = chance.integer(0, 23), chance.integer(0, 6)
    temperature = round(chance.normal(11 + 7 * bump(hour, 15, 4), 7), 1)
    rain = round(chance.uniform(0, 2) ** 2, 1) if chance.happens(0.25) else 0
    wind = round(abs(chance.normal(12, 8)))
    if weekday < 5:
        demand = 420 * bump(hour, 8, 1.1) + 380 * bump(hour, 17.5, 1.5) + 130 * bump(hour, 13, 4)
    else:
        demand = 340 * bump(hour, 14, 3.2) + 60 * bump(hour, 0.5, 1.5)
    weather = bump(temperature, 22, 14) * math.exp(-0.35 * rain - 0.01 * wind)
    hires = (15 + demand) * weather * math.exp(chance.normal(0, 0.15))
    return [hour, weekday, temperature, rain, wind], round(hires)
