from itertools import combinations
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


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    got = {name: numbers(answer[name], like) for name, like in expected.items()}
    if any(each is None for each in got.values()) or (got["sizes"] != expected["sizes"]).any():
        return "After n items, samples() must have the shape (repeats, min(n, k)): see sizes."
    if (got["counts"].sum(axis=1) != got["sizes"].prod(axis=1)).any():
        return "A reservoir holds an item twice, or something that was not in the stream."
    if got["returns"]:
        return "An item came back to a reservoir that had turned it down or dropped it."
    k = args[1]
    for n, counts in enumerate(got["counts"], 1):
        if objection := check_counts(counts[:n].tolist(), k):
            return objection
    n = len(args[0])
    chance = min(1, k * (k - 1) / max(1, n * (n - 1)))
    if not all(count_fits(got["together"][p], TRIALS, chance) for p in combinations(range(n), 2)):
        return "Two items end up together too often, or too seldom."
    return None


def check_counts(counts: list[int], k: int) -> str | None:
    n = len(counts)
    chance = min(1, k / n)
    if all(count_fits(count, TRIALS, chance) for count in counts):
        return None
    fair = f"After {n} items, each should be in about {chance * TRIALS:.0f} reservoirs"
    if set(counts) <= {0, TRIALS}:
        return f"{fair}, but all the reservoirs hold the same items."
    if counts[-1] == TRIALS:
        return f"{fair}, but the newest is in all of them."
    if not count_fits(counts[-1], TRIALS, chance):
        side = "many" if counts[-1] > chance * TRIALS else "few"
        return f"{fair}, but the newest is in too {side}."
    return f"{fair}, but some older ones are dropped more often than others."
