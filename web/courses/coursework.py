"""A learner's side of a course: their assignments, and the leaderboard."""

from dataclasses import asdict, dataclass
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from judge.store.assignments import Assignment
from judge.store.marks import Mark
from judge.store.review import LeaderboardRow
from web import views
from web.api.messages import Json
from web.auth.roles import AccountHolder, Member
from web.pages.render import page
from web.site import Site, Visit

router = APIRouter()


@dataclass(frozen=True)
class Coursework:
    assignment: Assignment
    marks: dict[str, Mark]
    """By problem. Empty until it opens, since the problems are not told before."""


@router.get("/assignments")
def assignments_page(request: Request, member: Member) -> HTMLResponse:
    links = views.problem_links(member.site.catalog)
    return page(request, "people/assignments.html", coursework=_coursework(member), links=links)


@router.get("/api/assignments")
def list_assignments(member: Member) -> Json:
    return Json([_describe(each) for each in _coursework(member)])


@router.get("/leaderboard")
def leaderboard_page(request: Request, visit: Visit) -> HTMLResponse:
    total = len(visit.site.catalog.summaries())
    return page(request, "people/leaderboard.html", places=_places(visit.site), total=total)


@router.get("/api/leaderboard")
def get_leaderboard(visit: Visit) -> Json:
    return Json([asdict(place) for place in _places(visit.site)])


def _coursework(member: AccountHolder) -> list[Coursework]:
    owner, found = member.account.id, []
    for assignment in member.store.assignments.all():
        marks = member.store.gradebook.marks(assignment, owner)
        problems = [] if assignment.state == "upcoming" else assignment.problems
        found.append(Coursework(assignment, {key: marks[owner, key] for key in problems}))
    return found


def _describe(work: Coursework) -> dict[str, Any]:
    problems = [
        {"key": key, "attempts": mark.attempts, "best": mark.best and asdict(mark.best)}
        for key, mark in work.marks.items()
    ]
    return asdict(work.assignment) | {"state": work.assignment.state, "problems": problems}


def _places(site: Site) -> list[LeaderboardRow]:
    return site.store.review.leaderboard([summary.key for summary in site.catalog.summaries()])
