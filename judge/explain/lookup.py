"""Finds a value among others, whatever its name, container or orientation.

Each number becomes one character, the same for numbers that agree. A value is then a string, and
being a row of a matrix, or being worked out entry by entry in a loop, is being a substring.
"""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from judge.explain.recording import Entry, RecordedValue
from judge.models.problem import Tolerance

_APART = "\0"
_TRIVIAL: list[Entry] = [0.0, 1.0, -1.0, math.inf, -math.inf, None]
_COMMON: list[Entry] = [0.5, -0.5, 2.0, -2.0, 3.0]


class Spelling(NamedTuple):
    by_rows: str
    by_columns: str


class Alphabet:
    def __init__(self, values: Iterable[RecordedValue], tolerance: Tolerance) -> None:
        entries = {entry for value in values for entry in value.entries or ()}
        entries.update(_TRIVIAL, _COMMON)
        others = [entry for entry in entries if not isinstance(entry, float)]
        # The first character is NaN's, which no dict can look up.
        self._letters: dict[Entry, str] = {entry: chr(n) for n, entry in enumerate(others, 2)}
        first, letter = math.nan, len(others) + 1
        for number in sorted(e for e in entries if isinstance(e, float) and not math.isnan(e)):
            if not math.isclose(
                first, number, rel_tol=tolerance.relative, abs_tol=tolerance.absolute
            ):
                first, letter = number, letter + 1
            self._letters[number] = chr(letter)
        self.trivial = set(self.letters([*_TRIVIAL, math.nan]))
        """What any code holds, right or wrong."""
        self.common = self.trivial | set(self.letters([*_COMMON, *others]))
        """What two programs may well share by chance."""

    def letters(self, entries: Iterable[Entry]) -> str:
        return "".join([self._letters.get(entry, "\1") for entry in entries])

    def spell(self, value: RecordedValue) -> Spelling:
        text = self.letters(value.entries or ())
        match [length for length in value.shape or () if length != 1]:
            case [rows, columns] if rows * columns == len(text) > 0:
                return Spelling(text, "".join(text[start::columns] for start in range(columns)))
        return Spelling(text, text)


class Held(NamedTuple):
    """A value that a program held at one step."""

    step: int
    line: int
    value: RecordedValue
    spelling: Spelling


class Found(NamedTuple):
    held: Held
    """The same value; or the one that has, or completes, its entries."""
    is_whole: bool


class Lookup:
    def __init__(self, values: list[Held]) -> None:
        self._wholes = {text: held for held in reversed(values) for text in held.spelling}
        series = defaultdict(list)
        for held in values:
            series[held.line, held.value.name].append(held)
        self._text = ""
        self._starts: list[int] = []
        self._holders: list[Held] = []
        for side in (0, 1):
            for each in series.values():
                self._text += _APART
                self._holders += each
                for held in each:
                    self._starts.append(len(self._text))
                    self._text += held.spelling[side]

    def find(self, *spellings: str) -> Found | None:
        for text in spellings:
            if held := self._wholes.get(text):
                return Found(held, is_whole=True)
        for text in spellings:
            if (start := self._text.find(text)) > 0:
                held = self._holders[bisect(self._starts, start + len(text) - 1) - 1]
                return Found(held, is_whole=False)
        return None
