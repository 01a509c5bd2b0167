"""Rows as CSV, in which what people typed stays text."""

import csv
import io
import re
from collections.abc import Iterable

# Where the list separator is a semicolon, a spreadsheet starts a new cell at one, even in quotes.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])')


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without the mark, Excel guesses another encoding.
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").removesuffix(".")
    is_text = isinstance(value, str) and value != "-"  # Moodle's sign for no mark is no formula.
    return _FORMULA_START.sub(r"\1'", str(value)) if is_text else value
