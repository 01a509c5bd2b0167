"""Recognises the mistakes that any problem invites. A pattern must hold on every input tried."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import Any

from judge.grading.compare import agree, map_numbers, numbers_in, shape_of
from judge.grading.grader import Grader, Observed
from judge.models.problem import Tolerance
from judge.models.result import Trial
from judge.sandbox.job import Attempt

Pairs = list[tuple[Any, Any]]
"""Expected values, each with what the learner returned."""

ARITHMETIC = "arithmetic"
_ARITHMETIC_ERRORS = ("ZeroDivisionError", "OverflowError", "FloatingPointError")
_DOMAIN_ERRORS = ("math domain error", "expected a positive input", "expected a nonnegative input")
_MAX_PARTS = 4


def breakdown(attempt: Attempt) -> str | None:
    """Where `math` raises an error NumPy returns NaN or infinity, so the two count as one."""
    if failure := attempt.failure:
        in_domain = not any(text in failure.message for text in _DOMAIN_ERRORS)
        if failure.error not in _ARITHMETIC_ERRORS and in_domain:
            return failure.error or failure.kind
        return ARITHMETIC
    return None if all(map(math.isfinite, numbers_in(attempt.value))) else ARITHMETIC


def overflow(grader: Grader, observed: Observed, witness: Trial | None) -> str | None:
    if not witness or not (
        (witness.message or "").startswith("OverflowError") or "overflow enc" in witness.output
    ):
        return None
    wrong = [a for call, a in observed if not grader.is_right(call, a)]
    if any(breakdown(attempt) != ARITHMETIC for attempt in wrong):
        return None
    return (
        "A number in your code overflows: a float ends near 1.8e308, which exp passes at about "
        "709.8. Rearrange the formula so that no step is that large."
    )


def general_pattern(grader: Grader, observed: Observed) -> str | None:
    tolerance = grader.problem.tolerance
    if grader.problem.checker:
        return None  # There is no one expected value to compare with.
    pairs = [(call.answer, grader.in_expected_form(call, attempt)) for call, attempt in observed]
    if any(breakdown(attempt) for _, attempt in observed) or _all_agree(pairs, tolerance):
        return None
    for subject, part in _suspects(pairs, tolerance):
        for pattern in (_extra_dimension, _transposed, _swapped, _scaled, _rounded):
            if finding := pattern(part, tolerance):
                return f"{subject} {finding}"
    return None


def _suspects(pairs: Pairs, tolerance: Tolerance) -> Iterator[tuple[str, Pairs]]:
    """The one part of the answer that is wrong, if there is just one; then the whole."""
    parts = {key: [(ours[key], theirs[key]) for ours, theirs in pairs] for key in _part_keys(pairs)}
    wrong = [key for key, part in parts.items() if not _all_agree(part, tolerance)]
    if len(wrong) == 1:
        yield f"Part [{wrong[0]!r}] of your answer", parts[wrong[0]]
    yield "Your answer", pairs


def _part_keys(pairs: Pairs) -> list[Any]:
    """The indices or keys of an answer that always has the same few parts, such as [w, b]."""
    values = [value for pair in pairs for value in pair]
    first = values[0]
    if isinstance(first, dict) and all(
        type(v) is dict and v.keys() == first.keys() for v in values
    ):
        return list(first)
    if isinstance(first, list) and all(type(v) is list and len(v) == len(first) for v in values):
        return list(range(len(first))) if 2 <= len(first) <= _MAX_PARTS else []
    return []


def _extra_dimension(pairs: Pairs, tolerance: Tolerance) -> str | None:
    def squeeze(value: Any) -> Any:
        if isinstance(value, list):
            return squeeze(value[0]) if len(value) == 1 else [squeeze(item) for item in value]
        return value

    def lists_in(value: Any) -> int:
        return 1 + sum(map(lists_in, value)) if isinstance(value, list) else 0

    if all(
        lists_in(got) > lists_in(expected) and agree(squeeze(expected), squeeze(got), tolerance)
        for expected, got in pairs
    ):
        return "has the right values inside an extra dimension, like [[1], [2]] for [1, 2]."
    return None


def _transposed(pairs: Pairs, tolerance: Tolerance) -> str | None:
    if any(len(shape_of(expected) or ()) != 2 for expected, _ in pairs):
        return None
    if _holds(pairs, lambda rows: [list(column) for column in zip(*rows, strict=True)], tolerance):
        return "is transposed: its rows are the expected columns."
    return None


def _swapped(pairs: Pairs, tolerance: Tolerance) -> str | None:
    keys = _part_keys(pairs)
    if not keys or not isinstance(pairs[0][0], list):
        return None
    for order in permutations(keys):
        if all(agree([ours[key] for key in order], theirs, tolerance) for ours, theirs in pairs):
            return "has the right parts in the wrong order."
    return None


def _scaled(pairs: Pairs, tolerance: Tolerance) -> str | None:
    numbers = _number_pairs(pairs)
    # Any two numbers have a ratio; three different ones that share it are evidence.
    if len({abs(expected) for expected, _ in numbers if expected}) < 3:
        return None
    expected, got = max(numbers, key=lambda pair: abs(pair[0]))
    factor = got / expected
    if abs(factor) < 1e-6 or not _holds(pairs, partial(map_numbers, factor.__mul__), tolerance):
        return None
    if math.isclose(factor, -1, rel_tol=1e-6):
        return "is negated: every number has the right size and the wrong sign."
    return f"is off by a constant factor: every number is {factor:.7g} times the expected one."


def _rounded(pairs: Pairs, tolerance: Tolerance) -> str | None:
    numbers = _number_pairs(pairs)
    if len({got for expected, got in numbers if not agree(expected, got, tolerance)}) < 2:
        return None
    if not all(agree(_blank(expected), _blank(got), tolerance) for expected, got in pairs):
        return None
    for places in range(9):
        # Not round(expected) == got, since a value on a half can round either way.
        reach = 0.5000001 * 10**-places
        if all(
            math.isclose(round(got, places), got, rel_tol=1e-12) and abs(got - expected) <= reach
            for expected, got in numbers
        ):
            precision = (
                f"{places} decimal place{'s' * (places != 1)}" if places else "whole numbers"
            )
            return f"is rounded to {precision}. Return it unrounded."
    return None


def _number_pairs(pairs: Pairs) -> list[tuple[float, float]]:
    return [
        pair
        for ours, theirs in pairs
        for pair in zip(numbers_in(ours), numbers_in(theirs), strict=False)
    ]


def _blank(value: Any) -> Any:
    return map_numbers(lambda _: 0, value)


def _holds(pairs: Pairs, change: Callable[[Any], Any], tolerance: Tolerance) -> bool:
    return all(agree(change(expected), got, tolerance) for expected, got in pairs)


def _all_agree(pairs: Pairs, tolerance: Tolerance) -> bool:
    return all(agree(expected, got, tolerance) for expected, got in pairs)
