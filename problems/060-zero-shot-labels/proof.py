import math
from fractions import Fraction
from typing import Any

from judge.verify.draw import Draw

NAMES = ["ant", "bee", "cat", "dog", "elk", "Yak"]

SMALL_INPUTS = [
    [[[1, 1]], {"bee": [1, 0], "ant": [0, 1]}],
    [[[1, 1]], {"ant": [1, 0], "Yak": [0, 1]}],
    [[[0]], {"ant": [1], "Yak": [2]}],
    [[[1e-12]], {"ant": [-1], "bee": [1]}],
    [[[1]], {"ant": [-1], "bee": [2e-12]}],
    [[[3e-09, 4e-09]], {"ant": [1, 0]}],
    [[[3e-05, 4e-05]], {"ant": [0, 1e-05]}],
]


def generate(draw: Draw) -> list[Any]:
    width = 1 if draw.chance(0.05) else draw.count(2, 4)

    def vector() -> list[float]:
        return [0] * width if draw.chance(0.08) else draw.vector(width)

    label_vectors = {name: vector() for name in draw.sample(NAMES, draw.count(1, 5))}
    return [[vector() for _ in range(draw.count(1, 4))], label_vectors]


def signed_square(u: list[float], v: list[float]) -> Fraction:
    """The cosine times its own size, which is exact and sorts as the cosine does."""
    a, b = ([Fraction(str(x)) for x in vector] for vector in (u, v))
    product = sum((x * y for x, y in zip(a, b)), Fraction())
    return product and product * abs(product) / sum(x * x for x in a) / sum(y * y for y in b)


def winners(row: list[float], label_vectors: dict[str, list[float]]) -> tuple[list[str], Fraction]:
    squares = {name: signed_square(row, vector) for name, vector in label_vectors.items()}
    top = max(squares.values())
    return [name for name in squares if squares[name] == top], top


def oracle(embeddings: list[list[float]], label_vectors: dict[str, list[float]]) -> list[Any]:
    found = [winners(row, label_vectors) for row in embeddings]
    return [
        [min(names) for names, _ in found],
        [math.copysign(math.sqrt(abs(top)), top) for _, top in found],
    ]


def has_fragile_tie(embeddings: list[list[float]], label_vectors: dict[str, list[float]]) -> bool:
    """A tie is safe for a zero row, or among zero vectors and unit vectors along an axis."""
    safe = {name for name, v in label_vectors.items() if [abs(x) for x in v if x] in ([], [1])}
    ties = (winners(row, label_vectors)[0] for row in embeddings if any(row))
    return any(len(names) > 1 and not safe.issuperset(names) for names in ties)
