"""A problem's large public inputs, each longer than the last. Only its domain is needed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from judge.grading.domain.resizing import Resizer, as_text, items_in
from judge.grading.domain.run import DomainError
from judge.grading.remembered import remembered
from judge.model import Model
from judge.models.domain import Domain
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox

STEP = 4
_FIRST_SIZE = 16
_MOST_ITEMS = 80_000  # With the lists that hold them, as many as a child may return.
_SEEDS = 6
# A `domain.py` was written for small inputs, and may be slow on these. The ladder then ends.
_SECONDS_TO_DRAW = 2


class Ladder(Model):
    axes: list[str] = []
    inputs: dict[int, str] = {}
    """By the length of those axes, as JSON."""


def ladder_for(sandbox: Sandbox, problem: Problem) -> Ladder:
    return remembered(Ladder, problem, lambda: _make(sandbox, problem))


def _make(sandbox: Sandbox, problem: Problem) -> Ladder:
    if not problem.domain:
        return Ladder()
    with Resizer(sandbox, problem, seconds=_SECONDS_TO_DRAW) as resizer:
        largest = {name: problem.domain.sizes[name][1] for name in resizer.shaping_sizes}
        for axes in _candidates(problem.domain):
            for others in (largest, {}):
                if len(inputs := dict(_climb(resizer, axes, others))) > 1:
                    return Ladder(axes=axes, inputs=inputs)
    return Ladder()


def _candidates(domain: Domain) -> Iterator[list[str]]:
    """The longest size is the data's. Equals, such as height and width, grow together."""

    def most(name: str) -> int:
        return domain.sizes[name][1]

    for _, group in groupby(sorted(domain.sizes, key=most, reverse=True), most):
        yield (axes := list(group))
        yield from ([axis] for axis in axes if len(axes) > 1)


def _climb(resizer: Resizer, axes: list[str], others: dict[str, int]) -> Iterator[tuple[int, str]]:
    """Only the first is checked against the domain: nobody reads the answers to the others."""
    size, seeds = _FIRST_SIZE, range(_SEEDS)
    if not (first := next(resizer.fitting(others | dict.fromkeys(axes, size), 0, seeds), None)):
        return
    seed, args = first
    yield size, as_text(args)
    items, growth = len(items_in(args)), float(STEP)
    with suppress(DomainError):
        while items * growth <= _MOST_ITEMS:
            size *= STEP
            args = resizer.draw(others | dict.fromkeys(axes, size), 0, seed)
            before, items = items, len(items_in(args))
            if items <= before * 1.2:  # No shape shows this size.
                return
            growth = max(STEP, items / max(before, 1))
            yield size, as_text(args)
