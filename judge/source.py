"""A learner's source code on its way in."""

import re
from collections.abc import Callable, Iterable
from importlib.util import decode_source
from pathlib import Path

from judge.errors import UserError

MAX_SOURCE_BYTES = 256 * 1024

_MAGIC = re.compile(r"^[ \t]*+(?=(?:%%?|! ?)[A-Za-z])", re.MULTILINE)
# A closing quote is optional, so that the time is linear whatever the text.
_TEXT = re.compile(
    r"""(?P<comment> \# [^\n]*+ )
    | (?P<long> '{3} | "{3} ) (?: \\. | (?!(?P=long)) . )*+ (?P=long)?
    | (?P<short> ['"] ) (?: \\. | (?!(?P=short)) [^\n] )*+ (?P=short)?
    """,
    re.VERBOSE | re.DOTALL,
)


class SourceTooLarge(UserError):
    def __init__(self) -> None:
        super().__init__(f"The code is over the limit of {MAX_SOURCE_BYTES // 1024} kB.")


def check_source(code: str) -> None:
    """Refuse code that can be neither stored nor judged."""
    try:
        size = len(code.encode())
    except UnicodeEncodeError as error:
        line = code.count("\n", 0, error.start) + 1
        raise UserError(f"Line {line} holds half of a character, which is not text.") from None
    if size > MAX_SOURCE_BYTES:
        raise SourceTooLarge


def read_source(path: Path) -> str:
    """Read a file as Python itself would."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise SourceTooLarge
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UserError(f"Python can't decode {path} ({error}). Save it as UTF-8.") from None


def blank_out_text(code: str, *, strings: bool = True) -> str:
    """Spaces stand for comments and strings. By pattern, since the code need not parse."""

    def blank(found: re.Match[str]) -> str:
        if not (strings or found["comment"]):
            return found[0]
        return "\n".join(" " * len(line) for line in found[0].split("\n"))

    return _TEXT.sub(blank, code)


def without_magics(code: str) -> str:
    """A notebook's commands become comments."""
    bare, depth, start, magics = blank_out_text(code), 0, 0, []
    for found in _MAGIC.finditer(bare):
        before, start = bare[start : found.start()], found.start()
        depth += sum(map(before.count, "([{")) - sum(map(before.count, ")]}"))
        # Inside brackets, it is the remainder of a division.
        if depth <= 0 and not before.endswith("\\\n"):
            magics.append(found)
    # An indented one may be all that its block holds.
    return edited(code, magics, lambda indent: f"{indent}pass  # " if indent else "# ")


def edited(code: str, places: Iterable[re.Match[str]], change: Callable[[str], str]) -> str:
    pieces, end = [], 0
    for place in places:
        pieces += [code[end : place.start()], change(place[0])]
        end = place.end()
    return "".join(pieces) + code[end:]


def normalise(code: str) -> str:
    """Drop what an editor adds: a pasted BOM, and line ends other than LF."""
    return re.sub(r"\r\n?", "\n", code.removeprefix("\ufeff"))
