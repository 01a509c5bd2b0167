"""Reads a class list, as Canvas, Moodle and spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from judge.errors import UserError
from judge.store.labels import clean_label
from judge.store.place_rows import IDENTIFIERS
from judge.store.places import FIELD_TITLES, MAX_PEOPLE

# In lower case and without spaces or punctuation. Of two in one file, the earlier here is taken.
_HEADINGS = {
    "name": ("student", "sortablename", "studentname", "fullname", "name"),
    "first": ("firstname", "givenname", "forename", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "student_id": ("sisuserid", "sisid", "idnumber", "studentid", "studentnumber", "userid", "id"),
    "canvas_id": ("canvasuserid", "canvasid"),
    "login": ("sisloginid", "loginid", "login", "username"),
    "email": ("emailaddress", "email"),
    "section": ("section", "sections", "sectionname", "groups", "group", "group1"),
    "role": ("role", "roles", "role1"),
}
_LEARNER_ROLES = re.compile(r"\b(student|learner)", re.IGNORECASE)
_ROUNDED_NUMBER = re.compile(r"\d[.,]?\d*E\+\d+", re.IGNORECASE)
_TITLE_ROWS = 20
_NO_HEADINGS = (
    "No row names the columns. The file needs a heading such as Email, Student ID, SIS User ID, "
    "ID number or Username, and may have Name and Section. Save it as CSV, not as a workbook."
)


@dataclass(frozen=True)
class RosterRow:
    number: int
    """As a spreadsheet counts it."""
    values: dict[str, str]
    """By the field of a `Place`. None is empty."""


@dataclass
class RosterFile:
    columns: dict[str, str]
    """What each heading that is used was taken for."""
    rows: list[RosterRow] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def read_roster(text: str) -> RosterFile:
    """Raises `UserError` if it is no roster at all. A fault of one row goes into `faults`."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    delimiter, header_number, header = _find_header(text)
    columns = _columns(header, header_number)
    titles = FIELD_TITLES | {"first": "first name", "last": "last name", "role": "role"}
    roster = RosterFile({header[index]: titles[name] for name, index in columns.items()})
    for number, cells in islice(_records(text, delimiter), header_number, None):
        values = {name: cells[i] for name, i in columns.items() if i < len(cells) and cells[i]}
        if not values or cells == header or values.get("name", cells[0]) == "Points Possible":
            continue
        try:
            if reason := _why_no_learner(values):
                roster.skipped.append(f"Row {number}: {reason}")
                continue
            _check_width(cells, header)
            roster.rows.append(RosterRow(number, _checked(values)))
        except UserError as fault:
            roster.faults.append(f"Row {number}: {fault}")
        if len(roster.rows) + len(roster.faults) + len(roster.skipped) > MAX_PEOPLE:
            raise UserError(f"A roster may have up to {MAX_PEOPLE:,} rows.")
    if not (roster.rows or roster.faults):
        raise UserError(f"There are no learners below the headings in row {header_number}.")
    return roster


def _records(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [" ".join(cell.split()) for cell in cells]
    except csv.Error as error:
        if strict:
            advice = "Check its quotation marks."
            raise UserError(f"Row {number + 1} can't be read: {error}. {advice}") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """Of the first rows, the one that names most columns. A title may stand above it."""
    candidates = [
        (len(named), -number, delimiter, cells)
        for delimiter in ",;\t|"
        for number, cells in islice(_records(text, delimiter, strict=False), _TITLE_ROWS)
        if not (named := _named(cells)).keys().isdisjoint(IDENTIFIERS)
    ]
    if not candidates:
        raise UserError(_NO_HEADINGS)
    _, number, delimiter, cells = max(candidates, key=lambda each: each[:2])
    return delimiter, -number, cells


def _plain(header: list[str]) -> list[str]:
    headings = [re.sub(r"[\W_]", "", cell.casefold()) for cell in header]
    # Canvas's own number for a user stands beside the school's, under the bare heading ID.
    is_canvas = "sisloginid" in headings or "sisuserid" in headings
    return ["canvasid" if is_canvas and each == "id" else each for each in headings]


def _named(header: list[str]) -> dict[str, str]:
    """For each field that a column holds, that column's plain heading."""
    plain = set(_plain(header))
    return {
        name: next(each for each in headings if each in plain)
        for name, headings in _HEADINGS.items()
        if not plain.isdisjoint(headings)
    }


def _columns(header: list[str], number: int) -> dict[str, int]:
    plain, columns = _plain(header), {}
    for name, heading in _named(header).items():
        columns[name] = plain.index(heading)
        if plain.count(heading) > 1:
            raise UserError(
                f"Row {number}: two columns are headed {header[columns[name]]}. Keep one."
            )
    return columns


def _why_no_learner(values: dict[str, str]) -> str | None:
    if _name(values) in ("Student, Test", "Test Student"):
        return "this is Canvas's test student."
    if "role" in values and not _LEARNER_ROLES.search(values["role"]):
        return f"the role is {values['role'][:40]}. A roster adds learners only."
    return None


def _check_width(cells: list[str], header: list[str]) -> None:
    width = max(index for index, heading in enumerate(header, 1) if heading)
    if any(cells[len(header) :]) or (len(cells) > len(header) and width == len(header) > 1):
        raise UserError(
            f"it has {len(cells)} cells, and the headings have {len(header)}. "
            "Put quotation marks around a name that holds a comma."
        )


def _name(values: dict[str, str]) -> str:
    parts = [values[part] for part in ("last", "first") if part in values]
    return ", ".join(parts) if len(parts) == 2 else values.get("name", "".join(parts))


def _checked(cells: dict[str, str]) -> dict[str, str]:
    values = {name: cells.get(name, "") for name in FIELD_TITLES} | {"name": _name(cells)}
    values = {name: value for name, value in values.items() if value}
    for name in values.keys() & IDENTIFIERS:  # A program that took the ID for a number wrote this.
        values[name] = re.sub(r"^(\d+)\.0+$", r"\1", values[name])
    if values.keys().isdisjoint(IDENTIFIERS):
        raise UserError("it has no ID, login or email address. Add one, or delete the row.")
    for name, value in values.items():
        what = f"the {FIELD_TITLES[name]}"
        clean_label(value, what)
        if "\ufffd" in value:
            raise UserError(f"{what} {value} has a broken letter. Choose the file's encoding.")
        if name in IDENTIFIERS and _ROUNDED_NUMBER.fullmatch(value):
            raise UserError(f"a spreadsheet rounded {what} to {value}. Format that column as text.")
    if "@" not in values.get("email", "@"):
        raise UserError(f"{values['email']} is not an email address.")
    return values
