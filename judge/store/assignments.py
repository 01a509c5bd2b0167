"""Lists of problems with times and points. Each belongs to a course."""

from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, literal, select, update

from judge.errors import UserError
from judge.models.assignment import DEFAULT_POINTS, Assignment, AssignmentSettings, PointScale
from judge.store.assignment_rows import IS_LIVE, assignments_where, opened_with
from judge.store.courses import site_course, unlist
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.mark_changes import Scope, large_write, record_later, recording
from judge.store.people_tables import assigned_problems, assignments, places, practice_spans
from judge.store.place_rows import NotFound
from judge.store.tables import Moment, is_id

MAX_PROBLEMS = 100
MAX_ATTEMPTS = 1000
MAX_POINTS = 1000
MAX_LATE_HOURS = 365 * 24


class Assignments(StorePart):
    def of(self, *courses: int, deleted: bool = False) -> list[Assignment]:
        """By due time."""
        with self._database.read() as connection:
            kept = ~IS_LIVE if deleted else IS_LIVE
            return assignments_where(connection, assignments.c.course.in_(courses), kept)

    def get(self, assignment_id: int) -> Assignment:
        """Deleted or not."""
        if is_id(assignment_id):
            with self._database.read() as connection:
                if found := assignments_where(connection, assignments.c.id == assignment_id):
                    return found[0]
        raise NotFound("assignment")

    def open_with(self, problem: str) -> list[Assignment]:
        """Those of any course that have the problem, and are open for anyone."""
        now = datetime.now(UTC)
        with self._database.read() as connection:
            return [each for each in opened_with(connection, problem, now) if now <= each.ends_at]

    def create(
        self, settings: AssignmentSettings, course: int | None = None, *, by: str = ""
    ) -> Assignment:
        """With no course, it goes to the one that takes everyone."""
        row = _checked_row(settings)
        with large_write(self._database) as connection:
            row["course"] = course or site_course(connection)
            added = insert(assignments).values(row).returning(assignments.c.id)
            assignment_id = connection.execute(added).scalar_one()
            _assign(connection, assignment_id, settings)
            record_later(connection, Scope([assignment_id]), by, "The assignment was set")
        return self.get(assignment_id)

    def change(self, assignment: Assignment, settings: AssignmentSettings, by: str) -> Assignment:
        row = _checked_row(settings)
        with (
            large_write(self._database) as connection,
            recording(
                connection, Scope([assignment.id]), by, "The assignment was edited", later=True
            ),
        ):
            connection.execute(update(assignments).filter_by(id=assignment.id).values(row))
            connection.execute(delete(assigned_problems).filter_by(assignment=assignment.id))
            _assign(connection, assignment.id, settings)
        return self.get(assignment.id)

    def delete(self, assignment: Assignment) -> None:
        """All of it is kept for `restore`. The problems of an unfinished exam stay closed."""
        deleted = update(assignments).filter_by(id=assignment.id).where(IS_LIVE)
        with self._database.write() as connection:
            if not connection.execute(deleted.values(deleted_at=datetime.now(UTC))).rowcount:
                return
            state = assignment.state
            if state == "upcoming" or (state == "open" and assignment.max_attempts):
                unlist(connection, assignment.course, assignment.problems)

    def restore(self, assignment: Assignment, by: str) -> Assignment:
        """Learners saw no cap meanwhile, so what they submitted is practice."""
        now, is_it = literal(datetime.now(UTC), Moment), assignments.c.id == assignment.id
        spans = select(assignments.c.id, places.c.id, assignments.c.deleted_at, now)
        spans = spans.where(is_it, ~IS_LIVE, places.c.course == assignments.c.course)
        columns, scope = ["assignment", "place", "began_at", "ended_at"], Scope([assignment.id])
        with (
            large_write(self._database) as connection,
            recording(connection, scope, by, "The assignment was restored", later=True),
        ):
            connection.execute(insert(practice_spans).from_select(columns, spans))
            connection.execute(update(assignments).where(is_it).values(deleted_at=None))
        return self.get(assignment.id)


def check_time(time: datetime) -> None:
    if not 2000 <= time.year < 3000:
        raise UserError("The times must be in the years 2000 to 2999.")


def checked_points(points: float) -> float:
    if not 0 <= points <= MAX_POINTS:
        raise UserError(f"Points are 0 to {MAX_POINTS} for a problem.")
    return abs(round(points, 2))  # Never -0.


def _checked_row(settings: AssignmentSettings) -> dict[str, object]:
    title = clean_label(settings.title, "The title")
    if not 1 <= len(settings.problems) <= MAX_PROBLEMS:
        raise UserError(f"Choose 1 to {MAX_PROBLEMS} problems.")
    check_time(settings.opens_at)
    check_time(settings.due_at)
    if settings.due_at <= settings.opens_at:
        raise UserError("The due time must come after the opening time.")
    if settings.max_attempts is not None and not 1 <= settings.max_attempts <= MAX_ATTEMPTS:
        raise UserError(f"The cap on attempts is 1 to {MAX_ATTEMPTS}, or none.")
    if not 0 <= settings.late_hours <= MAX_LATE_HOURS:
        raise UserError(f"Late work can be taken for 0 to {MAX_LATE_HOURS} hours.")
    if not 0 <= settings.late_penalty <= 100:
        raise UserError("The late penalty is 0 to 100 per cent a day.")
    copied = ("opens_at", "due_at", "max_attempts", "explain", "late_hours", "late_penalty")
    return {"title": title} | {name: getattr(settings, name) for name in copied}


def _assign(connection: Connection, assignment_id: int, settings: AssignmentSettings) -> None:
    rows = [
        {
            "assignment": assignment_id,
            "problem": problem,
            "position": position,
            "points": checked_points(settings.points.get(problem, DEFAULT_POINTS)),
            "partial_credit": problem in settings.partial_credit,
            "bugs": settings.hunts.get(problem),
            **dict(
                zip(PointScale._fields, settings.scales.get(problem, (None, None)), strict=True)
            ),
        }
        for position, problem in enumerate(dict.fromkeys(settings.problems))
    ]
    connection.execute(insert(assigned_problems), rows)
