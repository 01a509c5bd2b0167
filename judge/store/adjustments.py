"""What staff grant to single learners and sections: extensions, and manual marks."""

from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select, update

from judge.errors import UserError
from judge.models.assignment import Assignment, Extension
from judge.models.marks import ManualMark
from judge.store.assignments import MAX_ATTEMPTS, check_time, checked_points
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.mark_changes import Scope, large_write, record, record_owed, recording
from judge.store.marks import extensions_of
from judge.store.people_tables import extensions, manual_marks, places
from judge.store.place_rows import NotFound, Place, places_where

MAX_COMMENT = 1000


class Adjustments(StorePart):
    def extensions(self, assignment: Assignment) -> list[Extension]:
        with self._database.read() as connection:
            return extensions_of(connection, [assignment])[assignment.id]

    def extend(
        self,
        assignment: Assignment,
        whom: Place | str,
        due_at: datetime | None,
        extra_attempts: int | None,
        by: str,
    ) -> Extension:
        """For a learner, or the section of that name. It takes the place of one that they have.

        What is None stays as it was in that, so that one more attempt takes away no time.
        """
        _check_extension(assignment, due_at, extra_attempts or 0)
        target = {"place": whom.id} if isinstance(whom, Place) else {"section": whom}
        whose = {"assignment": assignment.id, **target}
        row = {"due_at": due_at, "extra_attempts": extra_attempts}
        row = {name: value for name, value in row.items() if value is not None}
        granted = {"granted_by": by, "granted_at": datetime.now(UTC), **row}
        with large_write(self._database) as connection:
            people = _people(connection, assignment, whom.id if isinstance(whom, Place) else whom)
            if not any(place.is_learner for place in people):
                raise NotFound("learner" if isinstance(whom, Place) else "section")
            scope = Scope([assignment.id], [place.id for place in people])
            with recording(connection, scope, by, "An extension was granted", later=True):
                if not connection.execute(update(extensions).filter_by(**whose), granted).rowcount:
                    connection.execute(
                        insert(extensions), {"extra_attempts": 0, **whose, **granted}
                    )
            number = connection.scalar(select(extensions.c.id).filter_by(**whose))
            return _extension(connection, assignment, number)

    def withdraw(self, assignment: Assignment, extension_id: int, by: str) -> None:
        with large_write(self._database) as connection:
            extension = _extension(connection, assignment, extension_id)
            people = _people(connection, assignment, extension.place or extension.section or "")
            scope = Scope([assignment.id], [place.id for place in people])
            with recording(connection, scope, by, "An extension was withdrawn", later=True):
                connection.execute(delete(extensions).filter_by(id=extension.id))

    def set_mark(
        self,
        assignment: Assignment,
        place: Place,
        problem: str,
        points: float,
        comment: str,
        by: str,
    ) -> None:
        """It may be above the problem's points, as a bonus."""
        comment = clean_label(comment, "The comment", longest=MAX_COMMENT)
        manual = ManualMark(checked_points(points), comment, by, datetime.now(UTC))
        self._replace_mark(assignment, place, problem, manual, by)

    def clear_mark(self, assignment: Assignment, place: Place, problem: str, by: str) -> None:
        self._replace_mark(assignment, place, problem, None, by)

    def _replace_mark(
        self, assignment: Assignment, place: Place, problem: str, manual: ManualMark | None, by: str
    ) -> None:
        if problem not in assignment.problems:
            raise NotFound("problem in this assignment")
        whose = {"assignment": assignment.id, "place": place.id, "problem": problem}
        reason = f"A manual mark: “{manual.comment}”" if manual else "The manual mark was removed"
        scope = Scope([assignment.id], [place.id], [problem])
        with self._database.write() as connection:
            record_owed(connection, scope)
            had_one = connection.execute(delete(manual_marks).filter_by(**whose)).rowcount
            if manual:
                connection.execute(insert(manual_marks), whose | vars(manual))
            record(connection, scope, by, reason, even_if_same=bool(manual or had_one))


def _check_extension(assignment: Assignment, due_at: datetime | None, extra_attempts: int) -> None:
    if not (due_at or extra_attempts):
        raise UserError("Give a later due time, extra attempts, or both.")
    if due_at:
        check_time(due_at)
        if due_at <= assignment.due_at:
            raise UserError("An extension's due time must come after the assignment's.")
    if not 0 <= extra_attempts <= MAX_ATTEMPTS:
        raise UserError(f"Extra attempts are 0 to {MAX_ATTEMPTS}.")
    if extra_attempts and not assignment.max_attempts:
        raise UserError("This assignment has no cap, so there are no attempts to add.")


def _extension(connection: Connection, assignment: Assignment, number: int | None) -> Extension:
    for extension in extensions_of(connection, [assignment])[assignment.id]:
        if extension.id == number:
            return extension
    raise NotFound("extension")


def _people(connection: Connection, assignment: Assignment, whom: int | str) -> list[Place]:
    """The removed too, since their marks come back with them."""
    is_theirs = places.c.id == whom if isinstance(whom, int) else places.c.section == whom
    return places_where(connection, places.c.course == assignment.course, is_theirs)
