"""Who is in a course, as its instructors change that."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TypeVar

from sqlalchemy import Connection, delete, insert, select, update

from judge.errors import UserError
from judge.store.assignment_rows import assignments_where
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.mark_changes import OPERATOR, large_write, recording, recording_account, scope_of
from judge.store.marks import hunts_of, submits_to
from judge.store.people_tables import (
    assigned_hunts,
    assignments,
    extensions,
    kept_submits,
    manual_marks,
    mark_changes,
    places,
    practice_spans,
)
from judge.store.place_rows import (
    IDENTIFIERS,
    IS_ENROLLED,
    IS_LEARNER,
    NO_LINK,
    ROSTER_FIELDS,
    Place,
    place_by_id,
    places_where,
)
from judge.store.tables import is_id

T = TypeVar("T")

Edit = tuple[int | None, Mapping[str, str]]
"""A place's id, or None for a new one, and the values to give it."""

_OF_A_PLACE = (assigned_hunts, extensions, kept_submits, manual_marks, mark_changes, practice_spans)
_IS_FREE = places.c.account.is_(None)

MAX_PEOPLE = 5000
FIELD_TITLES = {
    "name": "name",
    "section": "section",
    "student_id": "student ID",
    "canvas_id": "Canvas ID",
    "login": "login",
    "email": "email address",
}


class Places(StorePart):
    def get(self, place_id: int) -> Place:
        with self._database.read() as connection:
            return place_by_id(connection, place_id)

    def of(self, course: int) -> list[Place]:
        """Everyone, whatever their role or status."""
        with self._database.read() as connection:
            return places_where(connection, places.c.course == course)

    def learners(self, course: int) -> list[Place]:
        with self._database.read() as connection:
            return places_where(connection, places.c.course == course, IS_LEARNER)

    def add(self, course: int, values: Mapping[str, str]) -> Place:
        """A place that waits for whoever opens its link."""
        with self._database.write() as connection:
            place = place_by_id(connection, _write(connection, course, None, values))
            if not place.label:
                raise UserError("Give a name, a login, an email address or a student ID.")
            _check_course(connection, course)
            return place

    def change(self, place: Place, values: Mapping[str, str], by: str) -> Place:
        with self._database.write() as connection:
            old = vars(place_by_id(connection, place.id))
            same = [name for name in ("role", "status") if values.get(name) == old[name]]
            values = {name: value for name, value in values.items() if name not in same}
            scope = scope_of(connection, [place.course], [place.id])
            with recording(connection, scope, by, "The learner's section or role was changed"):
                _write(connection, place.course, place.id, values)
            _check_course(connection, place.course)
            return place_by_id(connection, place.id)

    def change_all(
        self, course: int, plan: Callable[[list[Place]], tuple[Iterable[Edit], T]], by: str
    ) -> T:
        """`plan` is given the people as they are, and nothing changes them until it is done."""
        with large_write(self._database) as connection:
            edits, outcome = plan(places_where(connection, places.c.course == course))
            edits = list(edits)
            moved = [place for place, values in edits if place and "section" in values]
            scope = scope_of(connection, [course], moved)
            reason = "A roster changed the learner's section"
            with recording(connection, scope, by, reason, later=True):
                for place, values in edits:
                    _write(connection, course, place, values)
            _check_course(connection, course)
            return outcome

    def admit(self, course: int, people: Collection[int]) -> None:
        """Those of them who are waiting."""
        waiting = update(places).filter_by(course=course, status="waiting")
        chosen = waiting.where(places.c.id.in_(list(filter(is_id, people))))
        self._database.change(chosen.values(status="enrolled"))

    def left_by(self, username: str) -> list[Place]:
        """What courses have kept of the deleted accounts that had this name."""
        with self._database.read() as connection:
            return places_where(connection, places.c.username == username, _IS_FREE)

    def erase(self, people: Collection[Place]) -> None:
        """With their marks and their record. One that an account has taken since stays."""
        ids = [place.id for place in people]
        self._database.change(delete(places).where(places.c.id.in_(ids), _IS_FREE))

    def match(self, joined: Place, row: Place, by: str) -> Place:
        """Staff say that someone who has joined is the person in a row of the roster."""
        with self._database.write() as connection:
            joined, row = place_by_id(connection, joined.id), place_by_id(connection, row.id)
            if not joined.account or joined.is_on_roster or row.account:
                raise UserError("Match someone who is not on the roster with a row that is free.")
            if not joined.role == row.role == "learner":
                raise UserError("Only learners can be matched.")
            merge(connection, joined, row, by)
            return place_by_id(connection, joined.id)

    def appoint(self, course: int, account: str, username: str, role: str) -> None:
        """For the operator, who needs no link."""
        row = {"course": course, "account": account}
        with self._database.write() as connection:
            if not connection.scalar(select(places.c.id).filter_by(**row)):
                connection.execute(insert(places), row | {"username": username, "role": role})
            with recording_new_role(connection, account):
                own = update(places).filter_by(**row)
                connection.execute(own.values(role=role, status="enrolled"))


def recording_new_role(connection: Connection, account: str) -> AbstractContextManager[None]:
    return recording_account(connection, account, "The learner's role was changed", by=OPERATOR)


def merge(connection: Connection, kept: Place, row: Place, by: str) -> None:
    """`kept` takes over the free `row`: its role, its details, and what was granted to it."""
    scope = scope_of(connection, [kept.course], [kept.id])
    with recording(connection, scope, by, "The account was matched with a row of the roster"):
        _keep_better_extensions(connection, kept, row)
        for table, alike in (
            (extensions, ["assignment"]),
            (manual_marks, ["assignment", "problem"]),
        ):
            own = table.alias().c
            same = (own[name] == table.c[name] for name in alike)
            has_own = select(own.place).where(own.place == kept.id, *same).exists()
            connection.execute(delete(table).filter_by(place=row.id).where(has_own))
        for table in _OF_A_PLACE:
            connection.execute(update(table).filter_by(place=row.id).values(place=kept.id))
        connection.execute(delete(places).filter_by(id=row.id))
        details = {name: getattr(row, name) for name in ROSTER_FIELDS if getattr(row, name)}
        _write(connection, kept.course, kept.id, details | {"role": row.role, "status": "enrolled"})


def keep_marks(connection: Connection, account: str) -> None:
    """Before an account is deleted. A place that holds nothing goes with it."""
    for place in places_where(connection, places.c.account == account):
        if place.role == "learner" and (rows := _submits_to_keep(connection, place, account)):
            connection.execute(insert(kept_submits), rows)
        has_marks = any(
            connection.scalar(select(table.c.place).filter_by(place=place.id).limit(1))
            for table in (kept_submits, mark_changes)
        )
        if has_marks or place.is_on_roster:
            connection.execute(update(places).filter_by(id=place.id).values(name=place.name))
        else:
            connection.execute(delete(places).filter_by(id=place.id))


def identity(field: str, value: str) -> tuple[str, str]:
    """What two identifiers of one person share. A spreadsheet drops a number's leading zeros."""
    return field, value.lstrip("0") if value.isdecimal() else value.casefold()


def _keep_better_extensions(connection: Connection, kept: Place, row: Place) -> None:
    """Where both have one, `kept`'s gets the later time and the larger number of attempts."""
    own, theirs = extensions.c, extensions.alias().c
    both = update(extensions).filter_by(place=kept.id)
    both = both.where(theirs.place == row.id, theirs.assignment == own.assignment)
    for name in ("due_at", "extra_attempts"):
        is_better = own[name].is_(None) | (theirs[name] > own[name])
        connection.execute(both.where(is_better).values({name: theirs[name]}))


def _submits_to_keep(connection: Connection, place: Place, account: str) -> list[dict[str, object]]:
    opens_at, hunts = {}, hunts_of(connection, [place.id])
    theirs = assignments_where(connection, assignments.c.course == place.course)
    for assignment in sorted(theirs, key=lambda each: each.opens_at, reverse=True):
        keys = assignment.problems + hunts.get((place.id, assignment.id), [])
        opens_at.update(dict.fromkeys(keys, assignment.opens_at))
    copied = [
        each.name for each in kept_submits.c if each.name not in ("id", "place", "submission")
    ]
    return [
        {"place": place.id, "submission": row.id} | {name: getattr(row, name) for name in copied}
        for row in connection.execute(submits_to(opens_at, [account]))
        if row.verdict and row.created_at >= opens_at[row.problem]
    ]


def _write(
    connection: Connection, course: int, place: int | None, values: Mapping[str, str]
) -> int:
    row: dict[str, object] = {
        name: clean_label(value, f"The {FIELD_TITLES.get(name, name)}", may_be_empty=True)
        for name, value in values.items()
    }
    if "role" in row or "status" in row:  # A link was made for the place as it was.
        row |= NO_LINK
    if place is None:
        added = insert(places).values({"course": course, "role": "learner"} | row)
        return int(connection.execute(added.returning(places.c.id)).scalar_one())
    if row:
        connection.execute(update(places).filter_by(id=place).values(row))
    return place


def _check_course(connection: Connection, course: int) -> None:
    people = places_where(connection, places.c.course == course)
    if sum(not place.account for place in people) > MAX_PEOPLE:
        raise UserError(f"A course can wait for up to {MAX_PEOPLE:,} people to join.")
    holders: dict[tuple[str, str], Place] = {}
    for place in people:
        for name in filter(vars(place).get, IDENTIFIERS):
            other = holders.setdefault(identity(name, getattr(place, name)), place)
            if other is not place:
                clash = f"{other.label} and {place.label} have one {FIELD_TITLES[name]}."
                if "removed" in (other.status, place.status):
                    clash += " One of them was removed, and can be put back."
                raise UserError(clash)
    teaches = select(places.c.id).filter_by(course=course, role="instructor")
    if not connection.scalar(teaches.where(IS_ENROLLED, places.c.account.is_not(None)).limit(1)):
        raise UserError("A course needs an instructor. Make someone else one first.")
