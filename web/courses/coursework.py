"""A learner's side of a course: their assignments, and the leaderboard."""

from collections.abc import Iterator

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


@router.get("/assignments")
def assignments_page(member: CurrentAccount) -> HTMLResponse:
    work, links = list(_coursework(member)), views.problem_links(member.catalog)
    return page(member.request, "people/assignments.html", coursework=work, links=links)


@router.get("/api/assignments")
def list_assignments(member: CurrentAccount) -> Json[list[api.Coursework]]:
    return Json([_describe(assignment, marks) for assignment, marks in _coursework(member)])


@router.get("/leaderboard")
def leaderboard_page(visitor: CurrentVisitor) -> HTMLResponse:
    places, total = _places(visitor.site), len(visitor.catalog.summaries())
    return page(visitor.request, "people/leaderboard.html", places=places, total=total)


@router.get("/api/leaderboard")
def get_leaderboard(visitor: CurrentVisitor) -> Json[list[LeaderboardRow]]:
    return Json(_places(visitor.site))


def _coursework(member: AccountHolder) -> Iterator[tuple[Assignment, dict[str, Mark]]]:
    """With the marks by problem: none until it opens, since the problems are not told before."""
    for assignment in member.store.assignments.all():
        marks = member.store.gradebook.marks(assignment, member.owner)
        problems = [] if assignment.state == "upcoming" else assignment.problems
        yield assignment, {key: marks[member.owner, key] for key in problems}


def _describe(assignment: Assignment, marks: dict[str, Mark]) -> api.Coursework:
    problems = [api.AssignedProblem.of(mark, key=key) for key, mark in marks.items()]
    return api.Coursework.of(assignment, problems=problems)


def _places(site: Site) -> list[LeaderboardRow]:
    return site.store.review.leaderboard([summary.key for summary in site.catalog.summaries()])
