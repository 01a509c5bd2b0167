"""A learner's source code on its way in."""

import re
from importlib.util import decode_source
from pathlib import Path

from judge.errors import UserError

MAX_SOURCE_BYTES = 256 * 1024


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


def normalise(code: str) -> str:
    """Drop what an editor adds: a pasted BOM, and line ends other than LF."""
    return re.sub(r"\r\n?", "\n", code.removeprefix("\ufeff"))
