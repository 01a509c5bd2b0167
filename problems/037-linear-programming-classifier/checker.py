import math
from typing import Any

ROUNDING = 1e-6


def is_finite_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and abs(value) < 1e300


def check(args: list[Any], answer: Any, expected: Any) -> str | None:
    X, y = args
    if expected is None:
        return None if answer is None else "No line separates these classes, so return None."
    if answer is None:
        return "These classes can be separated, but you returned None."
    if not (isinstance(answer, list) and len(answer) == 2):
        return "Return a pair: the weights, and the bias."
    weights, bias = answer
    if not (isinstance(weights, list) and all(map(is_finite_number, weights))):
        return "The weights must be a flat list or array of finite numbers."
    if len(weights) != len(X[0]):
        return f"There must be one weight for each feature: {len(X[0])}, not {len(weights)}."
    if not is_finite_number(bias):
        return "The bias must be one finite number."
    for i, (row, label) in enumerate(zip(X, y)):
        margin = label * math.fsum([bias, *(w * x for w, x in zip(weights, row))])
        if margin < 1 - ROUNDING:
            return f"Row {i} has the margin {margin + 0.0:.7g}, but it must be at least 1."
    return None
