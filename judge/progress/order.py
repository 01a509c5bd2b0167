"""Which problem follows another, and which ones it builds on."""

from collections.abc import Sequence
from itertools import pairwise

from judge.catalog.pack import BUILTIN
from judge.models.problem import Summary


def next_problem(problems: Sequence[Summary], current: Summary) -> Summary | None:
    """The next in its track, or else the first of the next track. None after the last track."""
    tracks = list(dict.fromkeys(map(_track, problems)))
    in_order = sorted(problems, key=lambda problem: tracks.index(_track(problem)))
    return next((after for each, after in pairwise(in_order) if each.key == current.key), None)


def prerequisites(problems: Sequence[Summary], current: Summary) -> list[Summary]:
    """The problems that `current` builds on, in the catalog's order.

    A slug names another problem of the same pack or, if that has none, a bundled one.
    """
    named = [p for p in problems if p.slug in current.builds_on and p.key != current.key]
    own = {p.slug for p in named if p.pack == current.pack}
    return [p for p in named if p.pack == (current.pack if p.slug in own else BUILTIN)]


def _track(problem: Summary) -> tuple[str, str]:
    return problem.pack, problem.track
