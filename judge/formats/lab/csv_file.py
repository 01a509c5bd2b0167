"""A CSV file, as a spreadsheet saves it."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from charset_normalizer import from_path

from judge.formats.fault import Fault, Faulty
from judge.formats.lab.settings import MOST_FEATURES, DataSettings
from judge.formats.lab.table import Table, check_size, number_classes
from judge.models.lab import Features

_DELIMITERS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_HEADER_WITHIN = 20
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "?", "-"}
_TRUTHS = {"true": 1.0, "false": 0.0}
_SPACES = " \xa0\u202f'"
# By the decimal mark. The other mark, or a space, may part the thousands.
_NUMBER = {
    mark: re.compile(
        rf"[-+]?([1-9]\d{{0,2}}([{other}{_SPACES}]\d{{3}})+|\d*)([{mark}]\d*)?(e[-+]?\d+)?%?"
    )
    for mark, other in (".,", ",.")
}

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


def read_csv(path: Path, data: DataSettings, *, has_classes: bool) -> Table:
    if not (readings := from_path(path, cp_isolation=_ENCODINGS, threshold=1)):
        raise Faulty(Fault.at(path, "This is not text. Save it as CSV UTF-8."))
    # By order and not by looks, since valid UTF-8 can look better as Windows-1252.
    decoded = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding))
    text = unicodedata.normalize("NFC", str(decoded))
    (header_row, header), *rows = _from_the_header(path, text, data.target)
    names = data.feature_names or [n for n in header if n and _key(n) != _key(data.target)]
    check_size(path, len(rows), len(names))
    *places, target = _places(path, header_row, header, [*names, data.target])
    rows = [_as_wide_as(header, path, row) for row in rows]
    if unlabelled := next((number for number, cells in rows if not cells[target]), None):
        cure = "Fill it in, or delete the row."
        raise _fault(path, unlabelled, f"Its {data.target} is empty. {cure}")

    numeric = [*([] if data.text else places), *([] if has_classes else [target])]
    reader = _NumberReader(path, header, data.decimal or _decimal_mark(path, rows, numeric))
    read = reader.read_or_miss if data.missing else reader.read
    X: list[Features] = [cells[places[0]] for _, cells in rows]
    if not data.text:
        X = [[read(row, place) for place in places] for row in rows]
    if not has_classes:
        return Table(names, X, [reader.read(row, target) for row in rows], [])
    return Table(names, X, *number_classes(path, data, {n: cells[target] for n, cells in rows}))


def _from_the_header(path: Path, text: str, target: str) -> list[Row]:
    """That is the first row to name the target. It tells the delimiter, and titles come before."""
    for delimiter in _DELIMITERS:
        if header := _header_among(rows := _rows(path, text, delimiter), target):
            return [header, *rows]
    cure = "Add one, or correct `target` in lab.toml."
    raise Faulty(Fault.at(path, f"No header row names the column {target!r}. {cure}"))


def _header_among(rows: Iterator[Row], target: str) -> Row | None:
    with suppress(Faulty):  # By the wrong delimiter, any quotes are out of place.
        for number, cells in islice(rows, _HEADER_WITHIN):
            if _key(target) in map(_key, cells) and sum(map(bool, cells)) > 1:
                return number, cells
    return None


def _rows(path: Path, text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(stripped := [cell.strip() for cell in cells]):
                yield number, stripped
    except csv.Error as error:
        raise _fault(path, number + 1, f"It can't be read: {error}. Check its quotes.") from None


def _as_wide_as(header: list[str], path: Path, row: Row) -> Row:
    number, cells = row
    if any(cells[len(header) :]):
        cause = f"It has {len(cells)} cells, and the header {len(header)}"
        raise _fault(path, number, f"{cause}. Put quotes round a cell that holds the separator.")
    return number, cells + [""] * (len(header) - len(cells))


def _places(path: Path, row: int, header: list[str], names: list[str]) -> list[int]:
    keys = [_key(name) for name in header[: 2 * MOST_FEATURES]]
    for name in names:
        if (count := keys.count(_key(name))) != 1:
            cure = "Rename all but one." if count else "Correct the name here or in lab.toml."
            raise _fault(path, row, f"The header has {count} columns named {name!r:.60}. {cure}")
    return [keys.index(_key(name)) for name in names]


def _decimal_mark(path: Path, rows: list[Row], places: list[int]) -> str:
    """By the first number that can be read in one way only."""
    doubtful = None
    for number, cells in rows:
        for cell in (cells[place] for place in places):
            with_point, with_comma = _number(cell, "."), _number(cell, ",")
            if (with_point is None) != (with_comma is None):
                return "," if with_point is None else "."
            if with_point != with_comma:
                doubtful = doubtful or (number, cell)
    if doubtful:
        number, cell = doubtful
        cure = 'In lab.toml, set decimal = "." or decimal = ",".'
        raise _fault(path, number, f"{cell} could have decimals or thousands. {cure}")
    return "."


class _NumberReader:
    def __init__(self, path: Path, header: list[str], mark: str) -> None:
        self._path = path
        self._header = header
        self._mark = mark

    def read_or_miss(self, row: Row, place: int) -> float | None:
        return None if _is_missing(row[1][place]) else self.read(row, place)

    def read(self, row: Row, place: int) -> float:
        number, cell, name = row[0], row[1][place], self._header[place]
        if (value := _number(cell, self._mark)) is not None:
            return value
        if _is_missing(cell):
            cure = "Fill it in. For a feature, missing = true in lab.toml makes it NaN."
            raise _fault(self._path, number, f"Its {name} is missing. {cure}")
        cause = f"Its {name} is {cell!r:.40}, which is no number with {self._mark!r} for decimals"
        cure = "Correct it, or list the columns to use as `features` in lab.toml."
        raise _fault(self._path, number, f"{cause}. {cure}")


def _number(cell: str, mark: str) -> float | None:
    text = cell.lower().replace("\u2212", "-")
    if not _NUMBER[mark].fullmatch(text):
        return _TRUTHS.get(text)
    try:
        value = float(re.sub(rf"[^-+\de{mark}]", "", text).replace(mark, "."))
    except ValueError:  # It has no digits.
        return None
    return (value / 100 if text.endswith("%") else value) if math.isfinite(value) else None


def _is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


def _fault(path: Path, row: int, message: str) -> Faulty:
    return Faulty(Fault.at(path, f"Row {row}: {message}"))
