"""What a measurement says of its figures."""

import math
from collections.abc import Callable, Iterator

from judge.models.measurement import Cost, Measurement
from judge.sandbox.job import Attempt

NO_LARGE_INPUT = "This problem has no input that can be made large, so there is nothing to measure."
RANDOM = "This problem's tests count many draws, which would hide what your own code costs."
NOT_RIGHT = "Your code does not pass the examples. Get it right first, and then measure it."
TOO_SLOW = "Your code is too slow to measure: the time ran out before the first input."
OUT_OF_TIME = "it would take too long"

_ABOUT_THE_SAME = 1.3
# Below this, a peak is Python's own bookkeeping.
_LITTLE_BYTES = 4096
_POWERS = {0: "hardly grows", 1: "grows in step with the size", 2: "grows as the size squared"}


def of_failure(reply: Attempt) -> str:
    match reply.value or (reply.failure and reply.failure.kind):
        case "time":
            return OUT_OF_TIME
        case "memory":
            return "it ran out of memory"
    return "it raised an error, which is no fault past the problem's stated sizes"


def of_no_start(stop: str | None) -> str:
    return f"Your code could not be measured. On the smallest input, {stop or OUT_OF_TIME}."


def findings(found: Measurement, stop: str | None, loop: str | None) -> Iterator[str]:
    axes = " and ".join(found.axes)
    yours = {row.size: row.yours for row in found.sizes if row.yours}
    theirs = {row.size: row.reference for row in found.sizes if row.reference}
    if size := max(yours.keys() & theirs.keys(), default=0):
        yield f"With {axes} at {size:,}, your code takes {_compared(yours[size], theirs[size])}."
    for name, figure in (("time", _seconds_of), ("memory", _bytes_of)):
        own, other = _growth(yours, figure), _growth(theirs, figure)
        if own and other:
            beside = "like the reference's" if own == other else f"and the reference's {other}"
            yield f"Your {name} {own}, {beside}."
    if slowest := found.slowest:
        yield f"Line {slowest.line} is the slowest, with {slowest.share:.0%} of the time."
    if loop:
        yield loop
    if stop:
        yield f"Your code was measured up to {max(yours):,}. On the next input, {stop}."


def _compared(yours: Cost, theirs: Cost) -> str:
    words = _times(yours.seconds / theirs.seconds, "the reference's time")
    if (own := _bytes_of(yours)) and (other := _bytes_of(theirs)):
        words += f" and {_times(own / other, 'its memory')}"
    return words


def _times(ratio: float, noun: str) -> str:
    if 1 / _ABOUT_THE_SAME < ratio < _ABOUT_THE_SAME:
        return f"about {noun}"
    if ratio > 1:
        return f"{ratio:,.{int(ratio < 10)}f} times {noun}"
    return f"{ratio:.0%} of {noun}" if ratio >= 0.01 else f"under 1% of {noun}"


def _seconds_of(cost: Cost) -> float:
    return cost.seconds


def _bytes_of(cost: Cost) -> int | None:
    return None if cost.peak_bytes is None else max(cost.peak_bytes, _LITTLE_BYTES)


def _growth(costs: dict[int, Cost], figure: Callable[[Cost], float | None]) -> str | None:
    """Over the last two sizes, where what every call costs matters least."""
    points = [(size, value) for size, cost in costs.items() if (value := figure(cost))]
    if len(points) < 2:
        return None
    (small, before), (large, after) = points[-2:]
    power = max(0, round(math.log(after / before, large / small)))
    return _POWERS.get(power, "grows as the size cubed, or faster")
