from typing import Any


def halfway(row: list[float], symmetric: bool) -> list[int]:
    scale = max(map(abs, row)) / 127 if symmetric else (max(0, *row) - min(0, *row)) / 255
    return [i for i, weight in enumerate(row) if weight and abs(weight / scale % 1 - 0.5) < 0.01]


def adjust(sampler: object, w: list[list[float]], symmetric: bool) -> list[Any]:
    w = [list(row) for row in w]
    for row in w:
        while ties := halfway(row, symmetric):
            row[ties[0]] = float(f"{row[ties[0]] * 0.9:.3g}")
    return [w, symmetric]


def objection(w: list[list[float]], symmetric: bool) -> str | None:
    if any(halfway(row, symmetric) for row in w):
        return "A weight lies almost halfway between two levels, so rounding could go either way."
    return None
