"""Answers that are right up to a sign or an order."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from judge.grading.compare import agree, is_number, map_numbers, numbers_in
from judge.models.problem import Leeway, Tolerance

_RIGHT_ANGLE = 1e-9
# One item without a match makes an answer wrong. Matching the rest only helps to show it.
_MOST_MISSES = 20


def aligned(value: Any, guide: Any, leeways: Sequence[Leeway], tolerance: Tolerance) -> Any:
    """The form of `value`, among those that count as the same, that is nearest to `guide`."""
    for leeway in leeways:
        value = _aligned_at(value, guide, leeway.at, leeway, tolerance)
    return value


def _aligned_at(value: Any, guide: Any, at: list[str], leeway: Leeway, tolerance: Tolerance) -> Any:
    if at:
        if type(value) is not type(guide) or not isinstance(value, (list, dict)):
            return value
        ours, theirs = _by_name(value), _by_name(guide)
        if at[0] not in ours or at[0] not in theirs:
            return value
        key, part, changed = ours[at[0]], guide[theirs[at[0]]], value.copy()
        changed[key] = _aligned_at(value[key], part, at[1:], leeway, tolerance)
        return changed
    if not (isinstance(value, list) and isinstance(guide, list) and len(value) == len(guide)):
        return value
    if leeway.order:
        value = _reordered(value, guide, leeway, tolerance)
    return _signed(value, guide) if leeway.sign else value


def _by_name(container: list[Any] | dict[Any, Any]) -> dict[str, Any]:
    keys = range(len(container)) if isinstance(container, list) else container
    return {str(key): key for key in keys}


def _reordered(items: list[Any], guide: list[Any], leeway: Leeway, tolerance: Tolerance) -> Any:
    """Sorted, so that a match is found in a few steps, and a long list costs little."""
    unplaced = sorted((_rank(item, leeway), index) for index, item in enumerate(items))
    placed: dict[int, Any] = {}
    for position, wanted in enumerate(guide):
        if position - len(placed) > _MOST_MISSES:
            break
        near = bisect_left(unplaced, (_rank(wanted, leeway), 0))
        for place in _outwards(near, len(unplaced)):
            item = items[unplaced[place][1]]
            if agree(wanted, _signed(item, wanted) if leeway.sign else item, tolerance):
                placed[position] = item
                del unplaced[place]
                break
    rest = (items[index] for index in sorted(index for _, index in unplaced))
    return [placed[i] if i in placed else next(rest) for i in range(len(guide))]


def _rank(item: Any, leeway: Leeway) -> str:
    """The same for most items that agree, whatever their last digits."""

    def rough(number: float) -> float:
        return float(f"{round(abs(number) if leeway.sign else number, 6):.5g}") + 0.0

    return repr(map_numbers(rough, item))


def _outwards(start: int, count: int) -> Iterator[int]:
    for distance in range(count):
        yield from (i for i in (start + distance, start - distance - 1) if 0 <= i < count)


def _signed(value: Any, guide: Any) -> Any:
    """A vector flips as a whole, and each row of a matrix by itself."""
    if not (isinstance(value, list) and isinstance(guide, list) and len(value) == len(guide)):
        return value
    if not all(map(is_number, value)):
        return [_signed(row, wanted) for row, wanted in zip(value, guide, strict=True)]
    along = sum(float(a) * b for a, b in zip(value, numbers_in(guide), strict=False))
    if abs(along) <= _RIGHT_ANGLE * math.hypot(*value) * math.hypot(*numbers_in(guide)):
        # Neither sign is nearer, so choose one that rounding can't change.
        largest = max(map(abs, value), default=0)
        along = next((number for number in value if abs(number) > largest / 1000), 0)
    return [-number for number in value] if along < 0 else value
