from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.chance import count_fits

TRIALS = 500


def integers(value: Any, like: Any) -> Any:
    """As an array, if it is integers in the same shape."""
    try:
        array = np.array(value)
    except ValueError:
        return None
    return array if array.dtype.kind == "i" and array.shape == np.shape(like) else None


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    got = {name: integers(answer[name], like) for name, like in expected.items()}
    if any(each is None for each in got.values()) or list(got["shape"]) != list(expected["shape"]):
        return "Return an array of shape (repeats, rows)."
    if not np.isin(got["first"], [0, 1]).all():
        return "Each entry must be true or false."
    _, classes, counts = np.unique(args[0], return_inverse=True, return_counts=True)
    return check_places(counts, args[1], got) or check_chances(classes, counts, got)


def check_places(counts: Any, test_size: int, got: dict[str, Any]) -> str | None:
    places, rows = got["most"], counts.sum()
    if (got["fewest"] != places).any():
        if np.trace(got["together"]) < TRIALS * test_size:
            return "Some splits have too few test rows, and a class's number varies among them."
        return "A class's number of test rows varies from split to split: see fewest and most."
    if places.sum() != test_size:
        return f"Each test set has {places.sum()} rows, and should have {test_size}."
    owed = test_size * counts - places * rows
    if (abs(owed) >= rows).any():
        return "Each class must get its fair share of places, rounded down or up."
    if owed.max() - owed.min() > rows:
        return "The places that are left must go to the classes that lost the most by rounding."
    return None


def check_chances(classes: Any, counts: Any, got: dict[str, Any]) -> str | None:
    places, sizes, together = got["most"][classes], counts[classes], got["together"]
    chances, times = places / sizes, together.diagonal()
    if not all(count_fits(count, TRIALS, chance) for count, chance in zip(times, chances)):
        if np.isin(times, [0, TRIALS]).all():
            return "All the splits are the same. Each must be drawn anew."
        return "Some rows of a class are chosen too often: see the diagonal of together."
    for i, j in combinations(np.flatnonzero(times), 2):
        if classes[i] != classes[j]:
            if not count_fits(together[i, j], times[i], chances[j]):
                return "The rows chosen from one class depend on those chosen from another."
        elif not count_fits(together[i, j], times[i], (places[i] - 1) / (sizes[i] - 1)):
            return "Two rows of a class are chosen together too often, or too seldom."
    return None
