"""The routes that give staff the marks: as JSON, and as files."""

from fastapi import Response

from judge.courses.exports import Format, gradebook_rows, verdict_rows
from judge.courses.gradebook import rows_of
from judge.models import course_api
from judge.models.assignment import Assignment
from judge.store.mark_changes import MarkChange
from judge.store.place_rows import NotFound
from web.api.messages import Json, Router
from web.courses import replies
from web.courses.access import CourseStaff, Staff, StaffOfAssignment
from web.courses.replies import Skip, WantedPeople

router = Router(prefix="/api/teaching")

CHANGES_AT_ONCE = 100


@router.get("/courses/{course}/gradebook")
def get_gradebook(
    staff: CourseStaff, wanted: WantedPeople, assignment: int | None = None
) -> Json[course_api.GradebookPage]:
    selection = wanted.among(staff.store.places.learners(staff.course.id))
    rows = [
        course_api.GradebookRow(
            person=replies.person(row.place),
            points=row.points,
            assignments=list(map(replies.coursework, row.sheets)),
        )
        for row in rows_of(staff.store, marked_assignments(staff, assignment), selection.people)
    ]
    return Json(course_api.GradebookPage.of(selection, rows=rows))


@router.get("/courses/{course}/gradebook.csv", response_class=Response)
def export_gradebook(
    staff: CourseStaff, format: Format = "spreadsheet", assignment: int | None = None
) -> Response:
    assignments = marked_assignments(staff, assignment)
    rows = rows_of(staff.store, assignments, staff.store.places.learners(staff.course.id))
    name = f"course-{staff.course.id}" if assignment is None else f"assignment-{assignment}"
    return replies.csv_file(f"{name}-{format}", gradebook_rows(format, assignments, rows))


@router.get("/courses/{course}/changes")
def list_mark_changes(
    staff: CourseStaff, assignment: int | None = None, person: int | None = None, skip: Skip = 0
) -> Json[list[MarkChange]]:
    within = marked_assignments(staff, assignment)
    place = None if person is None else staff.person(person).id
    return Json(staff.store.mark_changes.of(within, place, skip=skip, limit=CHANGES_AT_ONCE))


@router.get("/assignments/{number}/marks.csv", response_class=Response)
def export_marks(staff: StaffOfAssignment) -> Response:
    assignment, learners = staff.assignment, staff.store.places.learners(staff.course.id)
    sheets = staff.store.gradebook.sheets([assignment], learners)
    return replies.csv_file(f"assignment-{assignment.id}", verdict_rows(assignment, sheets))


def marked_assignments(staff: Staff, only: int | None = None) -> list[Assignment]:
    """The one that is asked for, or else all that have opened."""
    if only is None:
        return [a for a in staff.store.assignments.of(staff.course.id) if a.state != "upcoming"]
    if (assignment := staff.store.assignments.get(only)).course != staff.course.id:
        raise NotFound("assignment")
    return [assignment]
