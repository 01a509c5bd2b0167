import math


def unit_vectors(rows: list[list[float]]) -> tuple[list[list[float]], int]:
    return [[x / math.hypot(*row) for x in row] for row in rows], len(rows)
