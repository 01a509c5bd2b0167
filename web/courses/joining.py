"""Joining a course, by its code or by a one-time link."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from judge.errors import UserError
from judge.models.course_api import Membership
from judge.store.courses import Course
from judge.store.place_rows import Place
from web.api.messages import Body, Json, Router
from web.auth.identity import identity_of
from web.auth.roles import CurrentAccount
from web.pages.render import page
from web.site import CurrentSite

router = Router()


class JoinForm(Body):
    code: str | None = None
    invitation: str | None = None
    """The last part of a link."""


@router.get("/api/courses")
def list_courses(member: CurrentAccount) -> Json[list[Membership]]:
    return Json([_membership(*pair) for pair in member.store.courses.of(member.owner)])


@router.post("/api/courses/join")
def join_course(member: CurrentAccount, body: JoinForm) -> Json[Membership]:
    store, name = member.store, member.account.name
    if body.invitation:
        place = store.joining.by_link(body.invitation, member.owner, name)
    elif body.code:
        store.throttle.spend(f"course code {member.owner}", has_account=True, what="codes tried")
        waits_in = member.site.courses_with_waiting()
        place = store.joining.by_code(body.code, member.owner, name, waits_in)
    else:
        raise UserError("Give the course's code, or an invitation.")
    return Json(_membership(store.courses.get(place.course), place))


@router.get("/join/{invitation}")
def invitation_page(request: Request, site: CurrentSite, invitation: str) -> HTMLResponse:
    """Opening it uses nothing up, since mail programs open links by themselves."""
    place = site.store.joining.invited(invitation)
    joined = site.store.courses.get(place.course)
    identity = identity_of(request)
    return page(
        request,
        "people/join.html",
        joined=joined,
        place=place,
        invitation=invitation,
        has_guest_work=identity and identity.owner and site.store.guests.has_work(identity.owner),
    )


def _membership(course: Course, place: Place) -> Membership:
    return Membership.of(place, id=course.id, title=course.title, archived=course.archived)
