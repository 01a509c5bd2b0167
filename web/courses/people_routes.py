"""The routes for who is in a course: single people, rosters, and one-time links."""

from typing import Literal

from pydantic import Field

from judge.courses.roster import RosterOptions, RosterPlan, import_roster, preview_roster
from judge.courses.spreadsheet import as_csv
from judge.errors import UserError
from judge.models import course_api
from judge.models.public import Reply
from judge.store.place_rows import Role
from judge.store.places import MAX_PEOPLE
from web.api.messages import Body, Json, Router
from web.courses import replies
from web.courses.access import CourseInstructor, CourseStaff

router = Router(prefix="/api/teaching/courses/{course}")


class NewPerson(Body):
    role: Role | None = None
    name: str | None = None
    section: str | None = None
    student_id: str | None = None
    canvas_id: str | None = None
    login: str | None = None
    email: str | None = None


class PersonForm(NewPerson):
    """What is left out stays as it is."""

    status: Literal["enrolled", "removed"] | None = None


class MatchForm(Body):
    row: int
    """The id of a person on the roster who has not joined."""


class AdmitForm(Body):
    people: list[int] = Field(max_length=MAX_PEOPLE)


class RosterForm(Body):
    csv: str
    apply: bool = False
    remove_absent: bool = False
    match_usernames: bool = False


class LinksForm(Body):
    """By default, for all who have neither joined nor a link that works."""

    people: list[int] | None = Field(None, max_length=MAX_PEOPLE)


@router.get("/people")
def list_people(staff: CourseStaff) -> Json[list[course_api.Person]]:
    return Json(list(map(replies.person, staff.store.places.of(staff.course.id))))


@router.post("/people", status_code=201)
def add_person(staff: CourseInstructor, body: NewPerson) -> Json[course_api.Person]:
    place = staff.store.places.add(staff.course.id, body.model_dump(exclude_none=True))
    return Json(replies.person(place), 201)


@router.put("/people/{person}")
def change_person(
    staff: CourseInstructor, person: int, body: PersonForm
) -> Json[course_api.Person]:
    values = body.model_dump(exclude_none=True)
    place = staff.store.places.change(staff.person(person), values, staff.account.name)
    return Json(replies.person(place))


@router.post("/people/{person}/match")
def match_person(staff: CourseInstructor, person: int, body: MatchForm) -> Json[course_api.Person]:
    joined, row = staff.person(person), staff.person(body.row)
    return Json(replies.person(staff.store.places.match(joined, row, staff.account.name)))


@router.post("/admit")
def admit_people(staff: CourseInstructor, body: AdmitForm) -> Json[Reply]:
    """By id, so that nobody slips in who came after the instructor read the list."""
    staff.store.places.admit(staff.course.id, body.people)
    return Json(Reply())


@router.post("/roster")
def send_roster(staff: CourseInstructor, body: RosterForm) -> Json[RosterPlan]:
    store, course = staff.store, staff.course.id
    options = RosterOptions(body.remove_absent, body.match_usernames)
    if body.apply:
        return Json(import_roster(store, course, body.csv, options, staff.account.name))
    return Json(preview_roster(store, course, body.csv, options))


@router.post("/links", status_code=201)
def make_links(staff: CourseInstructor, body: LinksForm) -> Json[course_api.JoinLinks]:
    if body.people is None:
        everyone = staff.store.places.of(staff.course.id)
        people = [place for place in everyone if not (place.username or place.has_link)]
    else:
        people = list(map(staff.person, body.people))
        if taken := [place for place in people if place.account or place.status != "enrolled"]:
            raise UserError(f"{taken[0].label} has joined or was removed, and can't have a link.")
    secrets = staff.store.joining.make_links(people)
    origin = staff.site.settings.public_origin or str(staff.request.base_url).rstrip("/")
    links = [
        course_api.JoinLink.of(place, name=place.label, url=f"{origin}/join/{secrets[place.id]}")
        for place in people
        if place.id in secrets
    ]
    logins = {place.id: place.login for place in people}
    rows = [(link.name, link.email, logins[link.id], link.url) for link in links]
    table = as_csv([("name", "email", "login", "link"), *rows])
    return Json(course_api.JoinLinks(links=links, csv=table), 201)
