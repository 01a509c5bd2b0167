from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext
from typing import Any

from judge.verify.draw import Draw

ZEROS = [[0], [0], [0], [0]]

SMALL_INPUTS = [
    [[0], [0], [1], ZEROS, ZEROS, [0, -800, 1, 0]],
    [[0], [0], [1], ZEROS, ZEROS, [0, 800, 1, 0]],
    [[0], [0], [1], ZEROS, ZEROS, [-900, 0, 1, 0]],
    [[0], [0], [1], ZEROS, ZEROS, [0, 0, 1, 900]],
    [[0], [0], [1], ZEROS, ZEROS, [0, 0, 800, 0]],
    [[0], [0], [900], ZEROS, ZEROS, [0, 9, 1, 0]],
]


def generate(draw: Draw) -> list[Any]:
    inputs, units = draw.count(1, 3), draw.count(1, 3)
    return [
        draw.vector(inputs, limit=2),
        draw.vector(units, limit=1),
        draw.vector(units, limit=3),
        draw.matrix(4 * units, inputs, limit=1),
        draw.matrix(4 * units, units, limit=1),
        draw.vector(4 * units, limit=1),
    ]


def oracle(
    x: list[float],
    h: list[float],
    c: list[float],
    W: list[list[float]],
    U: list[list[float]],
    b: list[float],
) -> list[list[float]]:
    """One unit at a time, in 28-digit decimals, from exponentials alone."""

    def growth(row: int) -> Decimal:
        terms = zip([*W[row], *U[row], b[row]], [*x, *h, 1])
        return sum((Decimal(w) * Decimal(v) for w, v in terms), Decimal()).exp()

    hidden, cell = [], []
    with localcontext(Emin=MIN_EMIN, Emax=MAX_EMAX):
        for unit, old in enumerate(c):
            i, f, g, o = (growth(row) for row in range(unit, len(b), len(c)))
            memory = Decimal(old) * f / (f + 1) + i / (i + 1) * (g - 1 / g) / (g + 1 / g)
            hidden.append(float(o / (o + 1) * (1 - 2 / ((2 * memory).exp() + 1))))
            cell.append(float(memory))
    return [hidden, cell]
