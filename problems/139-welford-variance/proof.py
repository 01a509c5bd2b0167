from fractions import Fraction
from typing import Any

SMALL_INPUTS = [
    [[[99999999.5], [99999999.25]], 2],
    [[[99999999.5], [99999999.25]], 1],
    [[[-99999999], [-99999998], [-99999996]], 2],
]


def state_of(rows: Any) -> tuple[int, list[float], list[float]]:
    """From sums of powers, which in exact fractions lose nothing."""
    columns, n = [list(map(Fraction, column)) for column in rows.T], max(len(rows), 1)
    means = [float(sum(column) / n) for column in columns]
    m2 = [float(sum(x * x for x in column) - sum(column) ** 2 / n) for column in columns]
    return len(rows), means, m2


def oracle(X: Any, cut: int) -> dict[str, Any]:
    return {
        "left": state_of(X[:cut]),
        "right": state_of(X[cut:]),
        "merged": state_of(X),
        "variances": X.var(axis=0, ddof=int(len(X) > 1)),
    }
