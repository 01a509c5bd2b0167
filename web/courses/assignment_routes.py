"""The routes that set assignments, extensions and manual marks."""

from fastapi import HTTPException
from pydantic import AwareDatetime, Field

from judge.errors import UserError
from judge.models import course_api
from judge.models.assignment import Assignment, Extension
from judge.models.public import Reply
from judge.store.labels import clean_label
from web.api.messages import Body, Json, Router
from web.auth.roles import AccountHolder
from web.courses import replies
from web.courses.access import (
    AnyStaff,
    AssignmentStaff,
    InstructorOfAssignment,
    StaffOfAssignment,
    as_instructor,
    staff_of,
    unless_archived,
)
from web.courses.assignment_form import AssignmentForm, key_of, settings_from

router = Router(prefix="/api/teaching/assignments")


class NewAssignment(AssignmentForm):
    course: int | None = None


class ExtensionForm(Body):
    """For one learner's `person` id, or for a `section`."""

    person: int | None = None
    section: str | None = None
    due_at: AwareDatetime | None = Field(None, strict=False)
    extra_attempts: int | None = None


class ManualMarkForm(Body):
    points: float
    comment: str


@router.post("", status_code=201)
def create_assignment(member: AnyStaff, body: NewAssignment) -> Json[Assignment]:
    course, settings = course_to_assign_in(member, body.course), settings_from(member, body, None)
    return Json(member.store.assignments.create(settings, course, by=member.account.name), 201)


@router.get("/{number}")
def get_assignment(staff: StaffOfAssignment) -> Json[Assignment]:
    return Json(staff.assignment)


@router.put("/{number}")
def change_assignment(staff: InstructorOfAssignment, body: AssignmentForm) -> Json[Assignment]:
    settings = settings_from(staff, body, staff.assignment)
    return Json(staff.store.assignments.change(staff.assignment, settings, staff.account.name))


@router.delete("/{number}")
def delete_assignment(staff: InstructorOfAssignment) -> Json[Reply]:
    staff.store.assignments.delete(staff.assignment)
    return Json(Reply())


@router.post("/{number}/restore")
def restore_assignment(staff: InstructorOfAssignment) -> Json[Assignment]:
    return Json(staff.store.assignments.restore(staff.assignment, staff.account.name))


@router.get("/{number}/extensions")
def list_extensions(staff: StaffOfAssignment) -> Json[list[Extension]]:
    return Json(staff.store.adjustments.extensions(staff.assignment))


@router.post("/{number}/extensions", status_code=201)
def grant_extension(staff: StaffOfAssignment, body: ExtensionForm) -> Json[Extension]:
    if (body.person is None) == (not body.section):
        raise UserError("An extension is for a person or for a section. Give one of them.")
    whom = (
        clean_label(body.section, "The section")
        if body.section
        else staff.learner(body.person or 0)
    )
    extension = staff.store.adjustments.extend(
        staff.assignment, whom, body.due_at, body.extra_attempts, staff.account.name
    )
    return Json(extension, 201)


@router.delete("/{number}/extensions/{extension}")
def withdraw_extension(staff: StaffOfAssignment, extension: int) -> Json[Reply]:
    staff.store.adjustments.withdraw(staff.assignment, extension, staff.account.name)
    return Json(Reply())


@router.put("/{number}/people/{person}/marks/{problem}")
def set_manual_mark(
    staff: InstructorOfAssignment, person: int, problem: str, body: ManualMarkForm
) -> Json[course_api.AssignedProblem]:
    place, key = staff.learner(person), key_of(staff, problem, staff.assignment.problems)
    staff.store.adjustments.set_mark(
        staff.assignment, place, key, body.points, body.comment, staff.account.name
    )
    return _mark(staff, person, key)


@router.delete("/{number}/people/{person}/marks/{problem}")
def clear_manual_mark(
    staff: InstructorOfAssignment, person: int, problem: str
) -> Json[course_api.AssignedProblem]:
    place, key = staff.learner(person), key_of(staff, problem, staff.assignment.problems)
    staff.store.adjustments.clear_mark(staff.assignment, place, key, staff.account.name)
    return _mark(staff, person, key)


def course_to_assign_in(member: AccountHolder, asked: int | None) -> int | None:
    """Unless asked, the member's one course. None on a site that has no course yet."""
    if asked is not None:
        return unless_archived(as_instructor(staff_of(member, asked))).course.id
    own = [
        course.id
        for course, place in member.store.courses.of(member.owner)
        if (place.role, place.status) == ("instructor", "enrolled") and not course.archived
    ]
    if len(own) > 1:
        raise UserError("You teach several courses. Say which it is for, with `course`.")
    if not (own or member.account.is_instructor):
        raise HTTPException(403, "Only an instructor of the course can do this.")
    if not own and member.store.courses.all():
        raise UserError("You teach no course now. Create one first.")
    return own[0] if own else None


def _mark(staff: AssignmentStaff, person: int, key: str) -> Json[course_api.AssignedProblem]:
    [sheet] = staff.store.gradebook.sheets([staff.assignment], [staff.learner(person)])
    return Json(replies.assigned_problem(sheet.marks[key]))
