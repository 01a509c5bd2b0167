"""Recognises the mistakes that any problem invites. A pattern must hold on every input tried."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, permutations
from typing import Any

from judge.grading.compare import agree, differences, map_numbers, numbers_in, shape_of
from judge.grading.grader import Grader, Observed
from judge.grading.leeway import aligned
from judge.grading.parts import named_parts, subscripts
from judge.models.problem import Call, Leeway, Problem, Tolerance
from judge.models.result import Trial
from judge.sandbox.job import Attempt

Pairs = list[tuple[Any, Any]]
"""Expected values, each with what the learner returned."""
Pattern = Callable[[Pairs, Tolerance], str | None]
"""Ends a sentence about the values that were returned, if it holds for them."""

ARITHMETIC = "arithmetic"
_ARITHMETIC_ERRORS = ("ZeroDivisionError", "OverflowError", "FloatingPointError")
_DOMAIN_ERRORS = ("math domain error", "expected a positive input", "expected a nonnegative input")
_MAX_PARTS = 4
_ENOUGH = 3
"""So many different values that fit a pattern are no coincidence."""
_ENOUGH_REORDERED = 5
_ROUNDING_OF_A_SUM = 16 * sys.float_info.epsilon
# From here up, with gaps as many times smaller, squares lose more than a tolerance allows.
_LARGE = 1e4


def breakdown(attempt: Attempt) -> str | None:
    """Where `math` raises an error NumPy returns NaN or infinity, so the two count as one."""
    if failure := attempt.failure:
        in_domain = not any(text in failure.message for text in _DOMAIN_ERRORS)
        if failure.error not in _ARITHMETIC_ERRORS and in_domain:
            # For shapes that don't fit, PyTorch raises the one and NumPy the other.
            return failure.error.replace("RuntimeError", "ValueError") or failure.kind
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


def cancellation(grader: Grader, observed: Observed) -> str | None:
    """Its wrong values turn on the last bits, so no known mistake can match them."""
    wrong = [pair for pair in observed if not grader.is_right(*pair)]
    if grader.problem.checker or not 0 < len(wrong) < len(observed):
        return None
    if not all(_is_lost_in_squares(grader, *pair) for pair in wrong):
        return None
    return (
        "Your answer is wrong only for large numbers that lie close together, and by no more than "
        "their squares round by. That happens when you subtract one sum of squares from another. "
        "Take the differences first, and then square them."
    )


def _is_lost_in_squares(grader: Grader, call: Call, attempt: Attempt) -> bool:
    large = sorted({x for x in numbers_in(call.args) if abs(x) >= _LARGE})
    if attempt.failure or not any(b - a < abs(a) / _LARGE for a, b in pairwise(large)):
        return False
    rounding = _ROUNDING_OF_A_SUM * sum(x * x for x in numbers_in(call.args))
    tolerance = Tolerance(relative=grader.problem.tolerance.relative, absolute=rounding)
    return agree(call.answer, grader.in_expected_form(call, attempt), tolerance)


def general_pattern(grader: Grader, observed: Observed) -> str | None:
    problem, tolerance = grader.problem, grader.problem.tolerance
    if problem.checker:
        return None  # There is no one expected value to compare with.
    pairs = [(call.answer, grader.in_expected_form(call, attempt)) for call, attempt in observed]
    if any(attempt.failure for _, attempt in observed) or _all_agree(pairs, tolerance):
        return None
    parts = _parts(problem, pairs)
    wrong = {subject: part for subject, part in parts.items() if not _all_agree(part, tolerance)}
    of_parts = " ".join(
        f"{subject} {finding}"
        for subject, part in wrong.items()
        if (finding := _finding(part, _OF_ANY_VALUE + _OF_ROWS, tolerance))
    )
    # A tuple's parts are no rows.
    patterns = _OF_ANY_VALUE if problem.returns_tuple else _OF_ANY_VALUE + _OF_ROWS
    whole = _finding(pairs, patterns, tolerance)
    if whole and not (of_parts and len(wrong) == 1):
        return f"Your answer {whole}"
    return of_parts or None


def _finding(pairs: Pairs, patterns: Sequence[Pattern], tolerance: Tolerance) -> str | None:
    if not all(math.isfinite(number) for _, got in pairs for number in numbers_in(got)):
        return None
    return next(filter(None, (pattern(pairs, tolerance) for pattern in patterns)), None)


def _parts(problem: Problem, pairs: Pairs) -> dict[str, Pairs]:
    """Each part of the answer on every input, under the words that begin a sentence about it."""
    pairs = [pair for pair in pairs if pair != (None, None)]
    named = [(named_parts(problem, ours), named_parts(problem, theirs)) for ours, theirs in pairs]
    if all(ours and theirs for ours, theirs in named):
        return {
            f"In your answer, {name}": [(ours[name], theirs[name]) for ours, theirs in named]
            for name in named[0][0]
        }
    return {
        f"Part {subscripts((key,))} of your answer": [(a[key], b[key]) for a, b in pairs]
        for key in _part_keys(pairs)
    }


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
    if len({abs(expected) for expected, _ in numbers if expected}) < _ENOUGH:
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


def _truncated(pairs: Pairs, tolerance: Tolerance) -> str | None:
    """It often happens only where the input holds integers, and the other answers are right."""
    wrong = _wrong(pairs, tolerance)
    numbers = _number_pairs(wrong)
    # Much else gives zeros.
    if len({got for ours, got in numbers if got and not agree(ours, got, tolerance)}) < _ENOUGH:
        return None
    if not all(math.isfinite(ours) and got == int(got) for ours, got in numbers):
        return None
    if not all(agree(_blank(expected), _blank(got), tolerance) for expected, got in wrong):
        return None
    for cut, how in ((math.trunc, "truncated"), (math.floor, "rounded down")):
        # A whole number that was computed a hair too small is cut to the one below.
        if all(got in (cut(ours * (1 - 1e-12)), cut(ours * (1 + 1e-12))) for ours, got in numbers):
            is_always = all(got == int(got) for _, got in _number_pairs(pairs))
            return (
                f"is {how} to integers{'' if is_always else ' wherever it is wrong'}. Fractions "
                "are dropped by int() and //, and by storing them in an array of integers, which "
                "np.array and np.zeros_like make from integer input."
            )
    return None


def _reordered(pairs: Pairs, tolerance: Tolerance) -> str | None:
    wrong = _wrong(pairs, tolerance)
    if not all(shape_of(ours) and shape_of(ours) == shape_of(got) for ours, got in wrong):
        return None
    flat = [(_flat(ours), _flat(got)) for ours, got in wrong]
    moved = {repr(d.expected) for ours, got in flat for d in differences(ours, got, tolerance)}
    if len(wrong) < 2 or len(moved) < _ENOUGH or not _are_permuted(flat, tolerance):
        return None
    items = "rows" if len(shape_of(wrong[0][0]) or ()) > 1 else "values"
    if _holds(pairs, lambda ours: ours[::-1] if isinstance(ours, list) else ours, tolerance):
        return f"has the right {items} in reverse order."
    # On a few inputs, labels often come out in the right numbers by chance.
    if len(wrong) < _ENOUGH_REORDERED:
        return None
    return (
        f"has the right {items if _are_permuted(wrong, tolerance) else 'values'} in another order."
    )


def _identical_rows(pairs: Pairs, tolerance: Tolerance) -> str | None:
    def are_alike(items: list[Any]) -> bool:
        return all(agree(items[0], item, tolerance) for item in items)

    if not all(isinstance(got, list) and shape_of(ours) == shape_of(got) for ours, got in pairs):
        return None
    matrices = [(ours, got) for ours, got in pairs if got]
    if not all(len(shape_of(got) or ()) == 2 and are_alike(got) for _, got in matrices):
        return None
    # Rows that hold one number throughout, such as zeros, have other causes.
    rows = {repr(got[0]) for ours, got in matrices if not are_alike(ours) and not are_alike(got[0])}
    if len(rows) < _ENOUGH:
        return None
    return (
        "has identical rows, where the expected ones differ. One cause is a list that serves as "
        "every row, as in [[0] * m] * n."
    )


_OF_ANY_VALUE = (_extra_dimension, _transposed, _swapped, _scaled, _rounded, _truncated)
_OF_ROWS = (_reordered, _identical_rows)


def _are_permuted(pairs: Pairs, tolerance: Tolerance) -> bool:
    any_order = [Leeway(order=True)]
    return all(
        agree(ours, aligned(got, ours, any_order, tolerance), tolerance) for ours, got in pairs
    )


def _flat(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in _flat(item)] if isinstance(value, list) else [value]


def _wrong(pairs: Pairs, tolerance: Tolerance) -> Pairs:
    return [(expected, got) for expected, got in pairs if not agree(expected, got, tolerance)]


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
