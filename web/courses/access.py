"""Who may read or change a course. Every route for staff takes one of the types at the end.

To someone who is not on its staff, a course and all in it are as if they did not exist.
"""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException

from judge.models.assignment import Assignment
from judge.store.courses import Course
from judge.store.place_rows import NotFound, Place
from web.auth.roles import AccountHolder, CurrentAccount

_FOR_STAFF = "Only an instructor or an assistant can open this."


@dataclass(frozen=True)
class Staff(AccountHolder):
    course: Course
    is_instructor: bool
    """Of this course."""

    def person(self, place_id: int) -> Place:
        if (place := self.store.places.get(place_id)).course != self.course.id:
            raise NotFound("person")
        return place

    def learner(self, place_id: int) -> Place:
        if (place := self.person(place_id)).role != "learner":
            raise NotFound("learner")
        return place


@dataclass(frozen=True)
class AssignmentStaff(Staff):
    assignment: Assignment


def taught_by(member: AccountHolder) -> dict[int, str]:
    """The member's role on the staff of each course."""
    roles = member.store.courses.roles(member.owner)
    return {course: role for course, role in roles.items() if role != "learner"}


def staff_of(member: AccountHolder, course: int, missing: str = "course") -> Staff:
    if not (role := taught_by(_teacher(member)).get(course)):
        raise NotFound(missing)
    found = member.store.courses.get(course)
    return Staff(**vars(member), course=found, is_instructor=role == "instructor")


S = TypeVar("S", bound=Staff)


def as_instructor(staff: S) -> S:
    if not staff.is_instructor:
        raise HTTPException(403, "Only an instructor of the course can do this.")
    return staff


def unless_archived(staff: S) -> S:
    if staff.course.archived and staff.request.method != "GET":
        raise HTTPException(409, "This course is archived. An instructor can bring it back.")
    return staff


def _teacher(member: CurrentAccount) -> AccountHolder:
    if not (member.account.is_instructor or taught_by(member)):
        raise HTTPException(403, _FOR_STAFF)
    return member


def _course_staff(member: CurrentAccount, course: int) -> Staff:
    return staff_of(member, course)


def _assignment_staff(member: CurrentAccount, number: int) -> AssignmentStaff:
    assignment = _teacher(member).store.assignments.get(number)
    staff = staff_of(member, assignment.course, "assignment")
    return unless_archived(AssignmentStaff(**vars(staff), assignment=assignment))


def _course_instructor(member: CurrentAccount, course: int) -> Staff:
    return unless_archived(as_instructor(_course_staff(member, course)))


def _assignment_instructor(member: CurrentAccount, number: int) -> AssignmentStaff:
    return as_instructor(_assignment_staff(member, number))


AnyStaff = Annotated[AccountHolder, Depends(_teacher)]
CourseStaff = Annotated[Staff, Depends(_course_staff)]
CourseInstructor = Annotated[Staff, Depends(_course_instructor)]
StaffOfAssignment = Annotated[AssignmentStaff, Depends(_assignment_staff)]
InstructorOfAssignment = Annotated[AssignmentStaff, Depends(_assignment_instructor)]
