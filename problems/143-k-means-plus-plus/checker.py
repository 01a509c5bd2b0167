from collections import defaultdict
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


def chances(costs: Any, k: int) -> Any:
    """For each pick, each row's exact probability, over all the sets that can come before it."""
    table = np.zeros((k, len(costs)))
    before: dict[frozenset[int], float] = {frozenset(): 1}
    for turn in table:
        after: dict[frozenset[int], float] = defaultdict(float)
        for picked, chance in before.items():
            weights = costs[sorted(picked)].min(axis=0) if picked else np.ones(len(costs))
            shares = chance * weights / weights.sum()
            turn += shares
            for row in np.flatnonzero(shares).tolist():
                after[picked | {row}] += shares[row]
        before = after
    return table


def all_fit(counts: Any, trials: float, probabilities: Any) -> bool:
    pairs = zip(counts.tolist(), probabilities.tolist())
    return not trials or all(count_fits(count, int(trials), min(p, 1)) for count, p in pairs)


def second_pick_fits(got: dict[str, Any], costs: Any) -> bool:
    given_first = costs / costs.sum(axis=1, keepdims=True)
    return all(map(all_fit, got["pairs"], got["counts"][0], given_first)) and all_fit(
        got["counts"][1], TRIALS, given_first.mean(axis=0)
    )


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    got = {name: numbers(answer[name], like) for name, like in expected.items()}
    if any(each is None for each in got.values()) or (got["shape"] != expected["shape"]).any():
        return "Return an array of shape (repeats, k)."
    if (got["counts"].sum(axis=1) != TRIALS).any():
        return "Each entry must be the index of a row of X."
    X = np.array(args[0], float)
    squares = ((X[:, None] - X) ** 2).sum(axis=-1)
    table = chances(squares, args[1])
    if not all_fit(got["counts"][0], TRIALS, table[0]):
        return "The first pick must be any row, each with the same probability: see counts."
    if not second_pick_fits(got, squares):
        return about_the_second_pick(got, squares)
    if got["twice"]:
        return "A row was picked twice. Its distance to the nearest pick is 0."
    if not all(all_fit(counts, TRIALS, row) for counts, row in zip(got["counts"], table)):
        return "The first two picks are right, but later ones are not: see counts."
    return None


def about_the_second_pick(got: dict[str, Any], squares: Any) -> str:
    if got["pairs"][squares == 0].any():
        return "The second pick can be the same point as the first, whose distance is 0."
    if not got["pairs"][squares < squares.max(axis=1, keepdims=True)].any():
        return "The second pick is always a farthest row. It must be drawn at random."
    expected = got["counts"][0] @ ((squares**2).sum(axis=1) / squares.sum(axis=1))
    side = "near to" if (got["pairs"] * squares).sum() < expected else "far from"
    return f"The second pick is on average too {side} the first. Weight by the squared distance."
