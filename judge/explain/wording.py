"""What a search says of its findings."""

import re
from collections.abc import Sequence

from judge.explain.version import Version

NOTHING_WRONG = "Your code is right on every public input."
TOO_SLOW = "Your code is too slow to look into: the time ran out before any input failed."


def listed(words: Sequence[object]) -> str:
    *first, last = map(str, words)
    return f"{', '.join(first)} and {last}" if first else last


def among_others(says: str) -> str:
    """A known mistake's sentence may vouch for the rest of the code, which is now wrong too."""
    return re.sub(r"^[^.]+? (?:is|are) right, but ", "Here ", says)


def of_mended(version: Version, inputs: int) -> str:
    change = "small changes" if len(version.lines) > 1 else "one small change"
    gain = f"passes all {inputs} inputs tried"
    return f"Look {_lines(version)}. With {change} there, your code {gain}."


def of_improved(version: Version) -> str:
    assert version.parent
    before, after = (
        sum(mark.is_right for mark in each.marks.values()) for each in (version.parent, version)
    )
    if after > before:
        gain = f"passes {after} of {len(version.marks)} small inputs, up from {before}"
    else:
        gain = "gets more of the answer right"
    return (
        f"Look {_lines(version)}. With one small change there, your code {gain}. "
        "That change is not enough, and may not be the right one."
    )


def of_mistake_left(says: str) -> str:
    return f"Once that is changed, a known mistake is left. {among_others(says)}"


def _lines(version: Version) -> str:
    return listed([f"at line {line}" for line in version.lines])
