"""Recognises and mends what a web page, a PDF or a notebook leaves in pasted code."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judge.source import blank_out_text, edited, without_magics

_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~).*\n?", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]*+(?=\S)", re.MULTILINE)
_CHARACTERS = {
    "no-break spaces, which look like ordinary ones": (f"[{_SPACES}]", " "),
    "invisible characters": ("[\u200b-\u200d\u2060\ufeff]", ""),
    "curly quotes, where Python needs straight ones": ("[\u201c-\u201e]", '"'),
    "curly apostrophes, where Python needs straight ones": ("[\u2018\u2019]", "'"),
    "a typographic minus or dash, where Python needs a plain -": ("[\u2212\u2010-\u2014]", "-"),
}


class Mended(NamedTuple):
    code: str
    message: str


def mend_paste(code: str) -> Mended | None:
    """For code that doesn't compile. Strings and comments are left as they are."""
    steps: dict[str, Callable[[str], str]] = {
        "a Markdown fence (```)": _without_fences,
        **{cause: _replacing(*change) for cause, change in _CHARACTERS.items()},
        "a notebook's command (a line that starts with % or !)": without_magics,
        "an indent on every line, even the first": _dedented,
    }
    causes = []
    for cause, step in steps.items():
        if (changed := step(code)) != code:
            code = changed
            causes.append(cause)
    message = f"This looks pasted, and Python can't read it. It has {'; and '.join(causes)}."
    return Mended(code, message) if causes else None


def _without_fences(code: str) -> str:
    """The words around the fences become comments."""
    if not _FENCE.search(blank_out_text(code)):
        return code
    parts = _FENCE.split(code)
    if len(parts) > 2:
        parts[::2] = [_INDENT.sub("# ", prose) for prose in parts[::2]]
    return "".join(parts)


def _replacing(pattern: str, new: str) -> Callable[[str], str]:
    return lambda code: edited(code, re.finditer(pattern, blank_out_text(code)), lambda _: new)


def _dedented(code: str) -> str:
    indents = list(_INDENT.finditer(blank_out_text(code, strings=False)))
    margin = indents[0][0] if indents else ""
    if not margin or not all(found[0].startswith(margin) for found in indents):
        return code
    return "\n".join(line.removeprefix(margin) for line in code.split("\n"))
