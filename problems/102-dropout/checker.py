from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.chance import count_fits

TRIALS = 1000


def numbers(value: Any, like: Any) -> Any:
    """As an array, if it is finite numbers in the same shape."""
    try:
        array = np.array(value)
    except ValueError:
        return None
    fits = array.dtype.kind in "if" and array.shape == np.shape(like) and np.isfinite(array).all()
    return array if fits else None


def close(a: Any, b: Any) -> bool:
    return bool((abs(a - b) <= 1e-3 * abs(b)).all())


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    got = {name: numbers(answer[name], like) for name, like in expected.items()}
    for name, array in got.items():
        if array is None:
            return f"{name} should hold finite numbers, in the shape {np.shape(expected[name])}."
    x, p, dy = np.array(args[0]), args[1], np.array(args[2])
    return check_values(x, p, dy, got) or check_counts(p, got)


def check_values(x: Any, p: float, dy: Any, got: dict[str, Any]) -> str | None:
    kept = got["y"] != 0
    if not count_fits((~kept).sum(), kept.size, p):
        return "y has too many zeros or too few: each entry is dropped with probability p."
    if not close(got["y"] * (1 - p), x * kept):
        if close(got["y"], x * kept):
            return "In training, the entries that stay are not scaled. Divide them by 1 - p."
        return "In training, each entry of y must be 0, or that of x divided by 1 - p."
    if ((got["dx"] != 0) != kept).any():
        return "In training, dx must be 0 exactly where y is."
    if not close(got["dx"] * (1 - p), dy * kept):
        return "In training, where an entry stayed, dx must be dy divided by 1 - p."
    if not close(got["y_eval"], x):
        return "After eval(), forward must return the values of x."
    if not close(got["dx_eval"], dy):
        return "After eval(), backward must return the values of dy."
    return None


def check_counts(p: float, got: dict[str, Any]) -> str | None:
    counts = got["dropped"].tolist()
    if not all(count_fits(count, TRIALS, p) for count in counts):
        if set(counts) <= {0, TRIALS} and 0 < p < 1:
            return f"After train(), each column of {TRIALS} rows was dropped whole, or not at all."
        return f"Of {TRIALS} entries in each column about {p * TRIALS:g} should be 0: see dropped."
    if not all(count_fits(count, TRIALS, p * p) for count in got["dropped_twice"].tolist()):
        return "Two calls dropped the same entries too often. Each call must draw anew."
    if not count_fits(got["dropped_rows"].item(), TRIALS, p ** len(counts)):
        return "The entries of a row are not dropped independently of each other."
    return None
