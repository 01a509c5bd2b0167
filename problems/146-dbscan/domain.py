from typing import Any


def adjust(sampler: Any, X: list[list[float]], eps: float, min_points: int) -> list[Any]:
    eps = round(8 * eps) / 8
    X = [[round(8 * value) / 8 for value in row] for row in X]
    # Chains and shared borders are rare among scattered points, so most step from an earlier one.
    if sampler.chance(0.7):
        for index in range(1, len(X)):
            if sampler.chance(0.85):
                row = list(sampler.choice(X[max(0, index - 2) : index]))
                axis = sampler.integer(0, len(row) - 1)
                step = sampler.choice([eps, eps, eps + 0.125, round(4 * eps) / 8, 0.125, -eps])
                row[axis] = max(-10, min(10, row[axis] + step))
                X[index] = row
    return [sampler.shuffled(X), eps, min_points]


def objection(X: list[list[float]], eps: float, min_points: int) -> str | None:
    is_inexact = any(8 * value % 1 for row in [*X, [eps]] for value in row)
    return "The entries of X, and eps, must be multiples of 1/8." if is_inexact else None
