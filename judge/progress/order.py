"""Which problem follows another, and which ones it builds on."""

from collections.abc import Sequence

from judge.catalog.pack import BUILTIN
from judge.models.problem import Summary


def next_in_track(problems: Sequence[Summary], current: Summary) -> Summary | None:
    """The problem that follows `current` in its track, or None at the track's end."""
    track = [problem for problem in problems if _track(problem) == _track(current)]
    keys = [problem.key for problem in track]
    later = track[keys.index(current.key) + 1 :] if current.key in keys else []
    return later[0] if later else None


def next_problem(problems: Sequence[Summary], current: Summary) -> Summary | None:
    """The next in its track, or else the first of the next track. None after the last track."""
    if following := next_in_track(problems, current):
        return following
    tracks = list(dict.fromkeys(map(_track, problems)))
    later = tracks[tracks.index(_track(current)) + 1 :] if _track(current) in tracks else []
    return next((problem for problem in problems if _track(problem) in later), None)


def prerequisites(problems: Sequence[Summary], current: Summary) -> list[Summary]:
    """The problems that `current` builds on, in the catalog's order.

    A slug names another problem of the same pack or, if that has none, a bundled one.
    """
    named = [p for p in problems if p.slug in current.builds_on and p.key != current.key]
    own = {p.slug for p in named if p.pack == current.pack}
    return [p for p in named if p.pack == (current.pack if p.slug in own else BUILTIN)]


def absent_prerequisites(current: Summary, found: Sequence[Summary]) -> list[str]:
    """The slugs that `prerequisites` did not find, as when the bundled pack is not served."""
    slugs = {problem.slug for problem in found}
    return [slug for slug in current.builds_on if slug not in slugs]


def _track(problem: Summary) -> tuple[str, str]:
    return problem.pack, problem.track
