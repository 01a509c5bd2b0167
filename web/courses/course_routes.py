"""The routes that make and change a course as a whole."""

from pydantic import Field

from judge.courses.visibility import is_private
from judge.errors import UserError
from judge.models import course_api
from judge.models.assignment import Assignment
from judge.store.courses import Course
from web.api.messages import Body, Json, Router
from web.auth.roles import CurrentInstructor
from web.courses.access import CourseInstructor, CourseStaff, as_instructor

router = Router(prefix="/api/teaching/courses")

_MAX_UNLISTED = 2000


class NewCourse(Body):
    title: str


class CourseForm(Body):
    """What is left out stays as it is."""

    title: str | None = None
    takes_everyone: bool | None = None


class UnlistedForm(Body):
    problems: list[str] = Field(max_length=_MAX_UNLISTED)


@router.post("", status_code=201)
def create_course(member: CurrentInstructor, body: NewCourse) -> Json[Course]:
    return Json(member.store.courses.create(body.title, member.owner), 201)


@router.get("/{course}")
def get_course(staff: CourseInstructor) -> Json[Course]:
    return Json(staff.course)


@router.put("/{course}")
def change_course(staff: CourseInstructor, body: CourseForm) -> Json[Course]:
    if body.takes_everyone and not (staff.course.takes_everyone or staff.account.is_instructor):
        raise UserError("Only an instructor whom the operator appointed can enrol everyone.")
    change = staff.store.courses.change
    return Json(change(staff.course, body.title, body.takes_everyone, staff.account.name))


@router.post("/{course}/archive")
def archive_course(staff: CourseInstructor) -> Json[Course]:
    return Json(staff.store.courses.archive(staff.course))


@router.delete("/{course}/archive")
def bring_course_back(staff: CourseStaff) -> Json[Course]:
    return Json(staff.store.courses.bring_back(as_instructor(staff).course))


@router.post("/{course}/code")
def make_course_code(staff: CourseInstructor) -> Json[Course]:
    return Json(staff.store.courses.set_code(staff.course, is_on=True))


@router.delete("/{course}/code")
def remove_course_code(staff: CourseInstructor) -> Json[Course]:
    return Json(staff.store.courses.set_code(staff.course, is_on=False))


@router.get("/{course}/assignments")
def list_course_assignments(staff: CourseStaff, deleted: bool = False) -> Json[list[Assignment]]:
    return Json(staff.store.assignments.of(staff.course.id, deleted=deleted))


@router.get("/{course}/unlisted")
def get_unlisted(staff: CourseStaff) -> Json[course_api.UnlistedProblems]:
    keys = filter(is_private, staff.store.courses.unlisted(staff.course.id))
    return Json(course_api.UnlistedProblems(problems=list(keys)))


@router.put("/{course}/unlisted")
def set_unlisted(staff: CourseInstructor, body: UnlistedForm) -> Json[course_api.UnlistedProblems]:
    kept = staff.store.courses.unlisted(staff.course.id)
    keys = {name if name in kept else staff.catalog.key_of(name) for name in body.problems}
    if public := [key for key in keys if not is_private(key)]:
        raise UserError(f"{public[0]} is a bundled problem. It is published, and can't be hidden.")
    staff.store.courses.set_unlisted(staff.course.id, keys)
    return get_unlisted(staff)
