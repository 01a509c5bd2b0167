"""The names of rounds.

A round is a fresh copy of a problem or of a hunt, for practice or for a mock interview. Its slug
ends as in `.practice-2` or `.interview-3fa2c9`. So it has its own drafts, Submits and hints
wherever those are kept by a problem's key.
"""

import re

_ROUND = re.compile(r"\.(practice|interview)-[0-9a-f]{1,8}(?=\s*\Z)")


def round_name(problem: str, kind: str, tag: int | str) -> str:
    return f"{problem}.{kind}-{tag}"


def split_round_name(name: str) -> tuple[str, str]:
    """What it is a round of, and its ending. Any other name comes back whole, with no ending."""
    found = _ROUND.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")


def round_kind(name: str) -> str | None:
    found = _ROUND.search(name)
    return found[1] if found else None
