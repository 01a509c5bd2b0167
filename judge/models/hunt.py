"""The names of bug hunts.

A hunt is a problem of its own, made from another: its slug is the other's, `.hunt-`, and a tag for
each bug. So it has its own drafts, Submits and hints wherever those are kept by a problem's key.
"""

import re
from collections.abc import Iterable

from judge.model import digest
from judge.models.round import split_round_name

MOST_BUGS = 3
HUNT_MARK = ".hunt-"
"""No folder's slug has a dot."""
TAG_LENGTH = 4

# A pack's name can have a dot.
_NAME = rf"((?:[^:]*:)?[^:.]+){re.escape(HUNT_MARK)}([0-9a-f]+)"


def tag_of(mistake_name: str) -> str:
    return digest(mistake_name)[:TAG_LENGTH]


def hunt_name(problem: str, tags: Iterable[str]) -> str:
    return problem + HUNT_MARK + "".join(sorted(tags))


def split_hunt_name(name: str) -> tuple[str, list[str]]:
    """The problem's name, and the bugs' tags if there are any. A round's ending is dropped."""
    name, _ = split_round_name(name)
    if HUNT_MARK not in name or not (parts := re.fullmatch(_NAME, name.strip())):
        return name, []
    problem, tags = parts.groups()
    return problem, [tags[at : at + TAG_LENGTH] for at in range(0, len(tags), TAG_LENGTH)]


def origin_of(name: str) -> str:
    return split_hunt_name(name)[0]


def is_hunt_name(name: str) -> bool:
    return bool(split_hunt_name(name)[1])
