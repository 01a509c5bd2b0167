"""A learner's side of a course: their assignments, and the leaderboard."""

from dataclasses import dataclass

from fastapi.responses import HTMLResponse

from judge.models import api
from judge.store.assignments import Assignment
from judge.store.marks import Mark
from judge.store.review import LeaderboardRow
from web import views
from web.api.messages import Json, Router
from web.auth.roles import AccountHolder, CurrentAccount
from web.pages.render import page
from web.site import CurrentVisitor, Site

router = Router()


@dataclass(frozen=True)
class MarkedAssignment:
    assignment: Assignment
    marks: dict[str, Mark]
    """By problem. Empty until it opens, since the problems are not told before."""


@router.get("/assignments")
def assignments_page(member: CurrentAccount) -> HTMLResponse:
    links = views.problem_links(member.catalog)
    return page(
        member.request, "people/assignments.html", coursework=_coursework(member), links=links
    )


@router.get("/api/assignments")
def list_assignments(member: CurrentAccount) -> Json[list[api.Coursework]]:
    return Json([_describe(each) for each in _coursework(member)])


@router.get("/leaderboard")
def leaderboard_page(visitor: CurrentVisitor) -> HTMLResponse:
    total = len(visitor.catalog.summaries())
    return page(
        visitor.request, "people/leaderboard.html", places=_places(visitor.site), total=total
    )


@router.get("/api/leaderboard")
def get_leaderboard(visitor: CurrentVisitor) -> Json[list[LeaderboardRow]]:
    return Json(_places(visitor.site))


def _coursework(member: AccountHolder) -> list[MarkedAssignment]:
    owner, found = member.account.id, []
    for assignment in member.store.assignments.all():
        marks = member.store.gradebook.marks(assignment, owner)
        problems = [] if assignment.state == "upcoming" else assignment.problems
        found.append(MarkedAssignment(assignment, {key: marks[owner, key] for key in problems}))
    return found


def _describe(work: MarkedAssignment) -> api.Coursework:
    problems = [api.AssignedProblem.of(mark, key=key) for key, mark in work.marks.items()]
    return api.Coursework.of(work.assignment, problems=problems)


def _places(site: Site) -> list[LeaderboardRow]:
    return site.store.review.leaderboard([summary.key for summary in site.catalog.summaries()])
