from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.chance import count_fits

TRIALS = 1000


def whole_numbers(value: Any, like: Any) -> Any:
    """As an array, if it is such numbers in the same shape."""
    try:
        array = np.array(value)
    except ValueError:
        return None
    if array.dtype.kind not in "bif" or array.shape != np.shape(like):
        return None
    return array.astype(int) if np.isin(array, range(TRIALS + 1)).all() else None


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    got = {name: whole_numbers(answer[name], like) for name, like in expected.items()}
    for name, array in got.items():
        if array is None:
            return (
                f"{name} should hold integers from 0 up, in the shape {np.shape(expected[name])}."
            )
    for row, (draft, q, p) in enumerate(zip(*(np.array(arg) for arg in args))):
        chances = np.minimum(1, [p[i, x] / q[i, x] for i, x in enumerate(draft)])
        weights = np.vstack([np.maximum(p[:-1] - q, 0), p[-1]])
        accepted, token = got["accepted"][row], got["token"][row]
        if fault := next(faults(got["counts"][row], chances, weights, p), None):
            return f"In {TRIALS} copies of row {row}, {fault}."
        if accepted >= len(p) or token >= p.shape[1]:
            return f"In row {row}, accepted or token is out of range."
        if not (chances[:accepted].all() and weights[accepted, token]):
            return f"Row {row} can never give accepted = {accepted} with token = {token}."
    return None


def faults(counts: Any, chances: Any, weights: Any, p: Any) -> Iterator[str]:
    if not count_fits(TRIALS - counts.sum(), TRIALS, 0):
        yield "accepted or token was often out of range"
    for i, chance in enumerate(chances):
        reached, passed = counts[i:].sum(), counts[i + 1 :].sum()
        if reached and not count_fits(passed, reached, chance):
            which = f"the draft's token {i}" if i else "the draft's first token"
            how = {0: "never", reached: "always"}.get(passed, "too rarely")
            how = "too often" if chance * reached < passed < reached else how
            yield f"{which} was {how} accepted when its turn came, where its chance is {chance:.3g}"
    for i, (seen, weight) in enumerate(zip(counts, weights)):
        if seen.sum() and not fits(seen, weight):
            when = f"a rejection at position {i}" if i < len(chances) else "a whole draft"
            law = "max(0, p - q), rescaled" if i < len(chances) else "the last distribution of p"
            if seen.max() == seen.sum() and weight[seen.argmax()]:
                yield f"the token after {when} was always the same. It should follow {law}"
            elif fits(seen, p[i]):
                yield f"the token after {when} followed p. It should follow {law}"
            else:
                yield f"the token after {when} did not follow {law}"


def fits(seen: Any, weights: Any) -> bool:
    shares = weights / (weights.sum() or 1)
    return all(count_fits(count, seen.sum(), share) for count, share in zip(seen, shares))
