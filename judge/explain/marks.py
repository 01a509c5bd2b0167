"""An attempt reduced to what a search compares: what is right about it, and what the rest is."""

import math
from typing import Any, NamedTuple

from judge.grading.compare import agree, shape_of
from judge.grading.grader import Grader
from judge.grading.parts import named_parts
from judge.models.problem import Call
from judge.sandbox.job import Attempt

# Beside its named parts, these can be right about an answer. None of them is a Python name.
WHOLE = "the whole"
RETURNED = "that it was returned"
SHAPE = "its shape"

_NOT_FINITE = "not finite"
# The decimal places and the digits that rounding seldom reaches.
_ROUGHNESS = {"float64": (12, 6), "float32": (3, 3)}


class Mark(NamedTuple):
    right: frozenset[str]
    wrong: dict[str, Any]
    """The values of the wrong parts and of the whole, to a few digits. Empty after an error."""

    @property
    def is_right(self) -> bool:
        return WHOLE in self.right

    @property
    def breaks(self) -> bool:
        """Where `math` raises an error NumPy returns NaN or infinity, so the two count as one."""
        return not self.right or _NOT_FINITE in repr(self.wrong)


BROKEN = Mark(frozenset(), {})


def mark_of(grader: Grader, call: Call, attempt: Attempt) -> Mark:
    if attempt.failure:
        return BROKEN
    problem = grader.problem
    # With a checker, the reference's answer is only one of many.
    expected = {} if problem.checker else named_parts(problem, call.answer)
    if grader.is_right(call, attempt):
        return Mark(frozenset([WHOLE, RETURNED, SHAPE, *expected]), {})
    value, tolerance = grader.in_expected_form(call, attempt), problem.tolerance_for(call)
    got = named_parts(problem, value)
    if len(expected) < 2 or not got:
        expected, got = {WHOLE: call.answer}, {WHOLE: value}
    wrong = [n for n in got if n == WHOLE or not agree(expected[n], got[n], tolerance)]
    has_shape = all(shape_of(expected[name]) == shape_of(got[name]) for name in wrong)
    values = {name: _rough(got[name], *_ROUGHNESS[problem.precision]) for name in wrong}
    right = frozenset([RETURNED, *[SHAPE] * has_shape, *got.keys() - wrong])
    return Mark(right, {WHOLE: tuple(values.items())} | values)


def _rough(value: Any, places: int, digits: int) -> Any:
    """The same for most values that differ only by rounding."""
    if isinstance(value, list):
        return [_rough(item, places, digits) for item in value]
    if isinstance(value, dict):
        return {key: _rough(item, places, digits) for key, item in value.items()}
    if isinstance(value, float):
        return f"{round(value, places) + 0:.{digits}g}" if math.isfinite(value) else _NOT_FINITE
    return f"{value:.{digits}g}" if isinstance(value, int) else value
