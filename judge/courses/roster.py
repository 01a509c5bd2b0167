"""What a roster would change in a course. The preview and the import are the same plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from judge.courses.roster_file import RosterFile, RosterRow, read_roster
from judge.errors import UserError
from judge.store.place_rows import IDENTIFIERS, Place
from judge.store.places import FIELD_TITLES, Edit, identity
from judge.store.store import Store

Action = Literal["add", "change", "match", "restore", "remove", "absent"]
"""`absent` is a learner so far and not in the file, and stays."""


@dataclass(frozen=True)
class RosterOptions:
    remove_absent: bool = False
    match_usernames: bool = False
    """Take it on trust that an enrolled account is the row with its username."""


@dataclass(frozen=True)
class RosterChange:
    action: Action
    row: int | None
    name: str
    details: str


@dataclass
class RosterPlan:
    columns: dict[str, str]
    skipped: list[str]
    faults: list[str]
    """With any, nothing is imported."""
    changes: list[RosterChange] = field(default_factory=list)
    unchanged: int = 0


def preview_roster(store: Store, course: int, text: str, options: RosterOptions) -> RosterPlan:
    return _plan(read_roster(text), store.places.of(course), options)[1]


def import_roster(
    store: Store, course: int, text: str, options: RosterOptions, by: str
) -> RosterPlan:
    roster = read_roster(text)

    def plan(people: list[Place]) -> tuple[list[Edit], RosterPlan]:
        edits, planned = _plan(roster, people, options)
        if planned.faults:
            raise UserError(" ".join(["Nothing was imported.", *planned.faults[:5]]))
        return edits, planned

    return store.places.change_all(course, plan, by)


def _plan(
    roster: RosterFile, people: Sequence[Place], options: RosterOptions
) -> tuple[list[Edit], RosterPlan]:
    plan = RosterPlan(roster.columns, list(roster.skipped), list(roster.faults))
    finder, edits = _Finder(people, options), list[Edit]()
    for row in roster.rows:
        try:
            if earlier := finder.repeated_by(row):
                plan.skipped.append(f"Row {row.number}: it repeats row {earlier}.")
                continue
            place = finder.place_of(row)
        except UserError as fault:
            plan.faults.append(f"Row {row.number}: {fault}")
            continue
        if place and place.role != "learner":
            plan.skipped.append(f"Row {row.number}: {place.label} is on the staff.")
        elif values := _news(row, place):
            edits.append((place.id if place else None, values))
            plan.changes.append(_describe(row, place, values))
        else:
            plan.unchanged += 1
    for place in people:
        if place.is_learner and place.id not in finder.found and not plan.faults:
            action: Action = "remove" if options.remove_absent else "absent"
            why = "Not in the file" if place.is_on_roster else "Not in the file, or on the roster"
            plan.changes.append(RosterChange(action, None, place.label, why))
            if options.remove_absent:
                edits.append((place.id, {"status": "removed"}))
    return edits, plan


class _Finder:
    """Tells whose row each is, and refuses to guess."""

    def __init__(self, people: Sequence[Place], options: RosterOptions) -> None:
        self._places = {key: place for place in people for key in _identities(vars(place))}
        self._usernames = {
            place.username: place
            for place in people
            if options.match_usernames and place.account and not place.is_on_roster
        }
        self._rows: dict[tuple[str, str], RosterRow] = {}
        self.found: dict[int, int] = {}
        """The number of each place's row."""

    def repeated_by(self, row: RosterRow) -> int | None:
        for key in _identities(row.values):
            if (earlier := self._rows.setdefault(key, row)) is row:
                continue
            if earlier.values == row.values:
                return earlier.number
            raise UserError(
                f"its {FIELD_TITLES[key[0]]}, {row.values[key[0]]}, is also in row "
                f"{earlier.number}, which differs. Keep one row for each person."
            )
        return None

    def place_of(self, row: RosterRow) -> Place | None:
        found = [self._places.get(key) for key in _identities(row.values)]
        if not any(found):
            found = [self._usernames.get(row.values.get(n, "").lower()) for n in IDENTIFIERS]
        if not (places := list(dict.fromkeys(filter(None, found)))):
            return None
        place, *others = places
        if others:
            raise UserError(f"it fits both {place.label} and {others[0].label}. Correct one.")
        for name in ("student_id", "canvas_id"):
            if getattr(place, name) and _differs(name, row.values.get(name), place):
                raise UserError(
                    f"it fits {place.label}, whose {FIELD_TITLES[name]} here is "
                    f"{getattr(place, name)}. If it is the same person, edit that first."
                )
        if (earlier := self.found.setdefault(place.id, row.number)) != row.number:
            raise UserError(f"it fits {place.label}, as row {earlier} does. Keep one.")
        return place


def _identities(values: dict[str, str]) -> list[tuple[str, str]]:
    return [identity(name, values[name]) for name in IDENTIFIERS if values.get(name)]


def _differs(name: str, value: str | None, place: Place) -> bool:
    old: str = getattr(place, name)
    if value is None or name not in IDENTIFIERS:
        return value not in (None, old)
    return not old or identity(name, value) != identity(name, old)


def _news(row: RosterRow, place: Place | None) -> dict[str, str]:
    """An empty cell changes nothing."""
    if place is None:
        return row.values
    values = {name: value for name, value in row.values.items() if _differs(name, value, place)}
    if not place.is_on_roster:  # Its name so far is the account's, which the learner can change.
        values = dict(row.values)
    return values if place.status == "enrolled" else values | {"status": "enrolled"}


def _describe(row: RosterRow, place: Place | None, values: dict[str, str]) -> RosterChange:
    name = next(iter(row.values.values()))
    if place is None or not place.is_on_roster:
        details = [value for key, value in row.values.items() if key != "name"]
        details += [f"the account {place.username}"] if place else []
        return RosterChange("match" if place else "add", row.number, name, " · ".join(details))
    details = [
        f"{title}: {getattr(place, key) or 'none'} → {values[key]}"
        for key, title in FIELD_TITLES.items()
        if key in values
    ]
    action: Action = "restore" if "status" in values else "change"
    return RosterChange(action, row.number, place.label, " · ".join(details))
