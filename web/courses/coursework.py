"""A learner's side of their courses: assignments and marks, and the leaderboard."""

import asyncio

from fastapi.responses import HTMLResponse, RedirectResponse

from judge.courses.hunts import own_hunt
from judge.models import course_api
from judge.store.mark_changes import MarkChange
from judge.store.marks import Sheet
from judge.store.place_rows import NotFound
from judge.store.review import LeaderboardRow
from web import views
from web.api.messages import Json, Router
from web.auth.roles import AccountHolder, CurrentAccount
from web.courses import replies
from web.links import page_url
from web.pages.render import page
from web.site import CurrentVisitor, Visitor

router = Router()


@router.get("/assignments")
def assignments_page(member: CurrentAccount) -> HTMLResponse:
    memberships, sheets = member.store.courses.of(member.owner), _sheets(member)
    archived = {course.id: course for course, _ in memberships if course.archived}
    return page(
        member.request,
        "people/assignments.html",
        memberships=[(course, place) for course, place in memberships if not course.archived],
        sheets=[each for each in sheets if each.place.course not in archived],
        past=[(archived[s.place.course], s) for s in sheets if s.place.course in archived],
        links=views.problem_links(member.catalog),
    )


@router.get("/api/assignments")
def list_assignments(member: CurrentAccount) -> Json[list[course_api.Coursework]]:
    return Json(list(map(replies.coursework, _sheets(member))))


@router.get("/assignments/{number}")
def own_marks_page(member: CurrentAccount, number: int) -> HTMLResponse:
    sheet = _opened_sheet(member, number)
    return page(
        member.request,
        "people/marks.html",
        sheet=sheet,
        changes=member.store.mark_changes.of([sheet.assignment], sheet.place.id),
        links=views.problem_links(member.catalog),
    )


@router.get("/api/assignments/{number}/changes")
def list_own_mark_changes(member: CurrentAccount, number: int) -> Json[list[MarkChange]]:
    sheet = _opened_sheet(member, number)
    return Json(member.store.mark_changes.of([sheet.assignment], sheet.place.id))


@router.get("/assignments/{number}/hunts/{problem}")
async def own_hunt_page(member: CurrentAccount, number: int, problem: str) -> RedirectResponse:
    """A whole class asks at once when an exam opens, so it waits among the judges' work."""
    site, catalog = member.site, member.catalog

    def draw() -> str:
        sheet = _opened_sheet(member, number)
        mark = sheet.marks.get(catalog.key_of(problem))
        if not (mark and mark.bugs):
            raise NotFound("hunt in this assignment")
        return catalog.address(own_hunt(site.store, catalog, site.sandbox, sheet.place, mark))

    address = await asyncio.wrap_future(site.queue.experiment(member.owner, draw))
    return RedirectResponse(page_url(address), 303)


@router.get("/leaderboard")
def leaderboard_page(visitor: CurrentVisitor) -> HTMLResponse:
    places, total = _ranking(visitor), len(visitor.catalog.summaries())
    return page(visitor.request, "people/leaderboard.html", places=places, total=total)


@router.get("/api/leaderboard")
def get_leaderboard(visitor: CurrentVisitor) -> Json[list[LeaderboardRow]]:
    return Json(_ranking(visitor))


def _sheets(member: AccountHolder, only: int | None = None) -> list[Sheet]:
    store = member.store
    own = [place for _, place in store.courses.of(member.owner) if place.status == "enrolled"]
    assignments = store.assignments.of(*(place.course for place in own))
    sheets = store.gradebook.sheets([a for a in assignments if only in (None, a.id)], own)
    return sorted(sheets, key=lambda sheet: (sheet.terms.due_at, sheet.assignment.id))


def _opened_sheet(member: AccountHolder, number: int) -> Sheet:
    """Staff have theirs at any time, so that they can try its hunts."""
    for sheet in _sheets(member, number):
        if sheet.terms.state != "upcoming" or sheet.place.role != "learner":
            return sheet
    raise NotFound("assignment, or it has not opened")


def _ranking(visitor: Visitor) -> list[LeaderboardRow]:
    return visitor.store.review.leaderboard([each.key for each in visitor.catalog.summaries()])
