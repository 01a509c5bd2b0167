import cmath
from typing import Any


def oracle(positions: Any, width: int, base: float) -> Any:
    """Powers of points on the unit circle, each slower than the last by one ratio."""

    def encode(position: int) -> list[float]:
        entries: list[float] = []
        frequency = 1.0
        while len(entries) < width:
            point = cmath.rect(1, frequency) ** position
            entries += [point.imag, point.real]
            frequency /= (base * base) ** (1 / width)
        return entries[:width]

    return [[encode(position) for position in sequence] for sequence in positions.tolist()]
