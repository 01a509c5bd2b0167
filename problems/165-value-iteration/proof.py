from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import Any

SMALL_INPUTS = [
    [
        [[[0, 1], [1, 0]], [[0, 1], [0, 1]]],
        [[[0, 1], [0.75, 0]], [[0, 0], [0, 0]]],
        [False, True],
        0.5,
        1,
    ],
]


def searched(P: Any, R: Any, terminal: Any, gamma: float, depth: int) -> list[list[Fraction]]:
    """Each action's worth with `depth` steps to go, by a search of the game tree in fractions."""

    @cache
    def worths(state: int, left: int) -> list[Fraction]:
        if terminal[state] or not left:
            return [Fraction(0)] * P.shape[1]
        later = [Fraction(gamma) * max(worths(n, left - 1)) for n in range(len(P))]
        return [
            sum(
                (Fraction(p) * (Fraction(r) + v) for p, r, v in zip(ps, rs, later) if p), Fraction()
            )
            for ps, rs in zip(P[state], R[state])
        ]

    return [worths(state, depth) for state in range(len(P))]


def oracle(P: Any, R: Any, terminal: Any, gamma: float, sweeps: int) -> tuple[Any, Any]:
    values = [float(max(row)) for row in searched(P, R, terminal, gamma, sweeps)]
    return values, [row.index(max(row)) for row in searched(P, R, terminal, gamma, sweeps + 1)]


def has_fragile_tie(P: Any, R: Any, terminal: Any, gamma: float, sweeps: int) -> bool:
    """Whether a best action has a close rival, unless every step is exact in a float32."""
    if sweeps <= 3 and gamma in (0, 0.5, 1) and not (R * 4 % 1).any() and not (P * 8 % 1).any():
        return False
    margin = 2e-5 * abs(R).max() * (sweeps + 1)
    return any(
        max(row) - min(pair) < margin
        for row, is_over in zip(searched(P, R, terminal, gamma, sweeps + 1), terminal)
        for pair in combinations(row, 2)
        if not is_over
    )
