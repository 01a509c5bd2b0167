"""A planted bug's explanation and its diff, and the hints that lead to it."""

import ast
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from textwrap import dedent

from judge.hunts.usage import functions_in
from judge.models.planted import Bug, BugChange, Planted
from judge.models.problem import KnownMistake

# A known mistake's sentence is about a learner's own answers, and may vouch for the rest of them.
_REWORDINGS = [
    (r"^[^.]+? (?:is|are) right, but ", "With this bug, "),
    (r"^(?:These are|This is) (?=the )", "This bug gives "),
    (r"^This is (?=what )", "This bug is "),
    (r"^Your ", "With this bug, the "),
    (r"\bYour ", "The "),
    (r"\byour (?!own\b)", "the "),
]
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>$~&|]")


def explained(mistake: KnownMistake, code: str, right_code: str) -> Bug:
    """`code` has that mistake alone."""
    says = mistake.says
    for pattern, replacement in _REWORDINGS:
        says = re.sub(pattern, replacement, says)
    changes = list(_changes(code, right_code))
    if any(map(_is_visible, changes)):  # Then a missing line needs no other to say where it goes.
        changes = [each if _is_visible(each) else _only_the_missing(each) for each in changes]
    return Bug(name=mistake.name, says=says, changes=changes)


def hints_to(planted: Planted) -> list[str]:
    """Each bug's function, then its lines, then what it is. As Markdown."""
    everything = len(planted.versions) - 1
    code, functions, lines, causes = planted.versions[everything], [], [], []
    for index, bug in enumerate(planted.bugs):
        subject = f"Bug {index + 1}" if len(planted.bugs) > 1 else "The bug"
        changes = _telling(list(_changes(code, planted.versions[everything ^ 1 << index])))
        names = dict.fromkeys(
            f"`{each.function}`" if each.function else "the top" for each in changes
        )
        functions.append(f"{subject} is in {' and '.join(names)}.")
        place = "is here" if any(map(_is_visible, changes)) else "is something missing after this"
        quoted = "\n".join(dedent("\n".join(each.before)) for each in changes)
        lines.append(f"{subject} {place}:\n\n```python\n{quoted}\n```")
        causes.append(f"{subject}: " + _PUNCTUATION.sub(r"\\\g<0>", f"{bug.name}. {bug.says}"))
    has_several_functions = len(list(functions_in(ast.parse(code)))) > 1
    return [" ".join(functions)] * has_several_functions + lines + causes


def _changes(code: str, mended: str) -> Iterator[BugChange]:
    """Where lines are only missing, the line before them is on both sides."""
    ours, theirs = ([line for line in text.split("\n") if line] for text in (code, mended))
    owners = [_owners(text) for text in (code, mended)]
    for kind, start, end, their_start, their_end in SequenceMatcher(
        None, ours, theirs, autojunk=False
    ).get_opcodes():
        if kind != "equal":
            function = owners[1][their_start] if kind == "insert" else owners[0][start]
            is_inside = kind == "insert" and start and owners[0][start - 1] == function != ""
            before, after = ours[start:end], theirs[their_start:their_end]
            context = [ours[start - 1]] if is_inside else []
            yield BugChange(function=function, before=context + before, after=context + after)


def _owners(code: str) -> list[str]:
    """The innermost function around each line that is not blank."""
    lines = code.split("\n")
    owners = [""] * len(lines)
    for function in functions_in(ast.parse(code)):
        for index in range(function.lineno - 1, function.end_lineno or 0):
            owners[index] = function.name
    return [owner for owner, line in zip(owners, lines, strict=True) if line]


def _telling(changes: list[BugChange]) -> list[BugChange]:
    """Less the imports, helpers and variables that only came or went with the edit."""
    inside = [each for each in changes if each.function and each.before]
    return list(filter(_is_visible, inside)) or inside or changes


def _is_visible(change: BugChange) -> bool:
    return change.after[: len(change.before)] != change.before


def _only_the_missing(change: BugChange) -> BugChange:
    return change.model_copy(update={"before": [], "after": change.after[len(change.before) :]})
