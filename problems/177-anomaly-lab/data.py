"""One reading of a pump. In a fault, one sensor no longer fits the others."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance

NOISE = [12, 0.9, 0.06, 0.2, 0.6, 0.06]


def row(chance: "Chance") -> tuple[list[float], int]:
    speed, valve = chance.choice([0.5, 0.75, 1]) + chance.normal(0, 0.02), chance.uniform(0.4, 1)
    flow, pressure = 60 * speed * valve, 6 * speed**2 * (1.3 - 0.7 * valve**2)
    current = 2 + 16 * speed**3 * (0.5 + 0.5 * valve)
    true = [
        1800 * speed,
        flow,
        pressure,
        current,
        30 + 1.8 * current,
        2.4 - 12 * (speed - 0.75) ** 2,
    ]
    sensors = [chance.normal(value, noise) for value, noise in zip(true, NOISE)]
    if is_faulty := chance.happens(0.04):
        broken = chance.integer(1, 5)
        sensors[broken] += chance.choice([-1, 1]) * chance.uniform(6, 11) * NOISE[broken]
    return [round(value, 2) for value in sensors], int(is_faulty)
