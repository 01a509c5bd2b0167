"""A site's courses, and the problems that each keeps from everyone else."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, bindparam, case, delete, insert, literal, select, update

from judge.errors import UserError
from judge.models.assignment import State, state_of
from judge.store.assignment_rows import EXTENDED_TO, IS_LIVE, assignments_where, end_of
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.mark_changes import large_write, recording, scope_of
from judge.store.people_tables import (
    accounts,
    assigned_problems,
    assignments,
    courses,
    places,
    unlisted_problems,
)
from judge.store.place_rows import (
    IS_ENROLLED,
    IS_LEARNER,
    IS_ON_ROSTER,
    NO_LINK,
    NotFound,
    Place,
    Role,
    Status,
    places_where,
)
from judge.store.tables import is_id

FIRST_TITLE = "Course"
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None looks like another.

# Built once, since every request to a site with private problems runs them.
_ROLES = select(places.c.course, places.c.role).where(
    places.c.account == bindparam("owner"), IS_ENROLLED
)
_ASSIGNED = (
    select(
        assigned_problems.c.problem,
        *(assignments.c[name] for name in ("course", "opens_at", "due_at", "late_hours")),
        assignments.c.max_attempts,
        EXTENDED_TO,
    )
    .join_from(assignments, assigned_problems)
    .where(IS_LIVE)
)
_UNLISTED = select(
    unlisted_problems.c.problem, unlisted_problems.c.course, courses.c.archived
).join(courses)


@dataclass(frozen=True)
class Course:
    id: int
    title: str
    code: str | None
    """What learners type to join. None lets nobody."""
    takes_everyone: bool
    """Every new account joins it, in the account's own role. Only a site's one course can."""
    archived: bool
    """It is over. Its marks can be read, but nobody joins it and staff change nothing."""


@dataclass(frozen=True)
class Hold:
    """A course has a problem in an assignment, or keeps it unlisted."""

    problem: str
    course: int
    state: State | Literal["unlisted"]
    cap: int | None = None
    has_lapsed: bool = False
    """The course that unlisted it is archived."""


class Courses(StorePart):
    def all(self) -> list[Course]:
        return [Course(*row) for row in self._database.rows(select(courses).order_by(courses.c.id))]

    def get(self, course_id: int) -> Course:
        if is_id(course_id) and (
            row := self._database.row(select(courses).filter_by(id=course_id))
        ):
            return Course(*row)
        raise NotFound("course")

    def of(self, account: str) -> list[tuple[Course, Place]]:
        """Those that the account is in or waits to join, newest first."""
        with self._database.read() as connection:
            own = places_where(
                connection, places.c.account == account, places.c.status != "removed"
            )
            by_course = {place.course: place for place in own}
            query = select(courses).where(courses.c.id.in_(by_course)).order_by(courses.c.id.desc())
            return [(Course(*row), by_course[row.id]) for row in connection.execute(query)]

    def keeping_marks_of(self, account: str) -> list[str]:
        """The titles of those in which it is or was a learner."""
        query = select(courses.c.title).join(places).filter_by(account=account, role="learner")
        return self._database.column(query.order_by(courses.c.id))

    def roles(self, owner: str) -> dict[int, Role]:
        """By course."""
        return dict(self._database.rows(_ROLES, owner=owner))

    def with_rosters(self) -> list[int]:
        query = select(places.c.course).where(IS_LEARNER, IS_ON_ROSTER)
        return self._database.column(query.distinct())

    def create(self, title: str, instructor: str) -> Course:
        """From now on no course takes everyone, or this one's learners would be in that too."""
        with self._database.write() as connection:
            connection.execute(update(courses).values(takes_everyone=False))
            course = _add(connection, title, takes_everyone=False)
            _enrol_accounts(connection, course, instructor)
        return self.get(course)

    def change(
        self, course: Course, title: str | None, takes_everyone: bool | None, by: str
    ) -> Course:
        """What is None stays as it is."""
        changed = update(courses).filter_by(id=course.id)
        with large_write(self._database) as connection:
            if title is not None:
                connection.execute(changed.values(title=clean_label(title, "The title")))
            if takes_everyone is not None:
                connection.execute(changed.values(takes_everyone=takes_everyone))
            if takes_everyone:
                if connection.scalar(
                    select(courses.c.id).where(courses.c.id != course.id).limit(1)
                ):
                    raise UserError("A course can take everyone only if it is the site's only one.")
                scope = scope_of(connection, [course.id])
                with recording(connection, scope, by, "Everyone was enrolled", later=True):
                    _enrol_accounts(connection, course.id)
        return self.get(course.id)

    def archive(self, course: Course) -> Course:
        """Its code and its unused links end, and stay so if it is brought back."""
        with self._database.write() as connection:
            for each in assignments_where(connection, assignments.c.course == course.id, IS_LIVE):
                if each.state != "closed":
                    raise UserError(f"“{each.title}” has not closed. Move its times, or delete it.")
            over = {"archived": True, "code": None, "takes_everyone": False}
            connection.execute(update(courses).filter_by(id=course.id).values(over))
            connection.execute(update(places).filter_by(course=course.id).values(NO_LINK))
        return self.get(course.id)

    def bring_back(self, course: Course) -> Course:
        self._database.change(update(courses).filter_by(id=course.id).values(archived=False))
        return self.get(course.id)

    def set_code(self, course: Course, *, is_on: bool) -> Course:
        """A new one of 59 bits, or none. The old one stops working."""
        groups = ("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))
        code = "-".join(groups) if is_on else None
        self._database.change(update(courses).filter_by(id=course.id).values(code=code))
        return self.get(course.id)

    def unlisted(self, course: int) -> list[str]:
        query = select(unlisted_problems.c.problem).filter_by(course=course)
        return sorted(self._database.column(query))

    def set_unlisted(self, course: int, problems: Collection[str]) -> None:
        with self._database.write() as connection:
            connection.execute(delete(unlisted_problems).filter_by(course=course))
            unlist(connection, course, problems)

    def holds(self) -> list[Hold]:
        with self._database.read() as connection:
            assigned = connection.execute(_ASSIGNED).all()
            found = [
                Hold(row.problem, row.course, "unlisted", has_lapsed=row.archived)
                for row in connection.execute(_UNLISTED)
            ]
        for row in assigned:
            state = state_of(row.opens_at, end_of(row.due_at, row.extended_to, row.late_hours))
            found.append(Hold(row.problem, row.course, state, row.max_attempts))
        return found


def site_course(connection: Connection) -> int:
    """The course that takes everyone. A site that has no course yet gets it now."""
    if found := connection.scalar(select(courses.c.id).where(courses.c.takes_everyone)):
        return int(found)
    if connection.scalar(select(courses.c.id).limit(1)):
        raise UserError("Say which course it is for, with `course`.")
    course = _add(connection, FIRST_TITLE, takes_everyone=True)
    _enrol_accounts(connection, course)
    return course


def enrol_new_account(connection: Connection, account: str, waits_in: Collection[int]) -> None:
    if course := connection.scalar(select(courses.c.id).where(courses.c.takes_everyone)):
        _enrol_accounts(
            connection, course, account, "waiting" if course in waits_in else "enrolled"
        )


def follow_role(connection: Connection, account: str, *, is_instructor: bool) -> None:
    """The operator has changed the account's role. One who no longer teaches leaves the staff."""
    own = update(places).filter_by(account=account)
    in_site_course = places.c.course.in_(select(courses.c.id).where(courses.c.takes_everyone))
    role = "instructor" if is_instructor else "learner"
    connection.execute(own.where(in_site_course).values(role=role))
    if is_instructor:
        connection.execute(
            own.where(in_site_course).filter_by(status="waiting").values(status="enrolled")
        )
    else:
        connection.execute(own.where(places.c.role == "instructor").values(status="removed"))


def unlist(connection: Connection, course: int, problems: Collection[str]) -> None:
    known = connection.scalars(select(unlisted_problems.c.problem).filter_by(course=course))
    if new := set(problems) - set(known):
        rows = [{"course": course, "problem": problem} for problem in new]
        connection.execute(insert(unlisted_problems), rows)


def _add(connection: Connection, title: str, *, takes_everyone: bool) -> int:
    row = {"title": clean_label(title, "The title"), "takes_everyone": takes_everyone}
    return int(connection.execute(insert(courses).returning(courses.c.id), row).scalar_one())


def _enrol_accounts(
    connection: Connection, course: int, only: str | None = None, status: Status = "enrolled"
) -> None:
    role = case((accounts.c.is_instructor, "instructor"), else_="learner")
    has_place = select(places).filter_by(course=course, account=accounts.c.id).exists()
    new = select(literal(course), accounts.c.id, accounts.c.name, role, literal(status))
    new = new.where(accounts.c.id == only) if only else new.order_by(accounts.c.name)
    columns = ["course", "account", "username", "role", "status"]
    connection.execute(insert(places).from_select(columns, new.where(~has_place)))
