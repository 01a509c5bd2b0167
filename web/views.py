"""What a learner may see of problems. Pages and the API take nothing else from a `Problem`."""

from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote

from judge.catalog.catalog import Catalog
from judge.grading.graders import grader_of
from judge.grading.trial import make_trial
from judge.markdown import render
from judge.models.problem import Case, Problem, Summary
from judge.progress.overview import ProgressByProblem, Status, status_of
from judge.sandbox.job import Attempt
from judge.store.assignments import Assignment
from judge.store.marks import Mark
from web.site import Visitor

_SUMMARY_FIELDS = {
    "number", "slug", "title", "function", "track", "category", "difficulty", "tags", "pack",
}  # fmt: skip


@dataclass(frozen=True)
class ListedProblem:
    """A problem in a list, as it stands for one learner."""

    summary: Summary
    url: str
    status: Status


def entries(visit: Visitor) -> dict[str, ListedProblem]:
    """By key, in the catalog's order."""
    site = visit.site
    standings = site.store.history.standings(visit.owner)
    return {p.key: entry(site.catalog, p, standings) for p in site.catalog.summaries()}


def entry(catalog: Catalog, summary: Summary, standings: ProgressByProblem) -> ListedProblem:
    return ListedProblem(summary, page_url(catalog, summary), status_of(summary, standings))


def page_url(catalog: Catalog, summary: Summary) -> str:
    return f"/problems/{quote(catalog.address(summary), safe=':')}"


def problem_links(catalog: Catalog) -> dict[str, dict[str, str]]:
    """Each problem's title and URL, by key."""
    return {p.key: {"title": p.title, "url": page_url(catalog, p)} for p in catalog.summaries()}


def summary_view(summary: Summary) -> dict[str, Any]:
    return summary.model_dump(include=_SUMMARY_FIELDS) | {"key": summary.key}


def problem_view(problem: Problem) -> dict[str, Any]:
    shown = {"builds_on", "banned", "tolerance", "time_limit", "video", "parameters", "starter"}
    return {
        **summary_view(problem),
        **problem.model_dump(include=shown),
        "examples": [_example_view(problem, example) for example in problem.examples],
        "rule": grader_of(problem).rule,
        "steps": problem.steps,
        "hidden_count": len(problem.hidden),
        "hint_count": len(problem.hints),
        "takes_custom_input": not grader_of(problem).refusal_of_custom_input,
        "contributors": [person.model_dump() for person in problem.contributors],
        "has_picture": problem.picture is not None,
    }


def assigned(visit: Visitor, problem: Problem) -> list[tuple[Assignment, Mark]]:
    """The open assignments that have the problem."""
    store, owner = visit.site.store, visit.owner
    return [
        (assignment, store.gradebook.mark(assignment, owner, problem.key))
        for assignment in store.assignments.open_with(problem.key)
    ]


def open_hints(visit: Visitor, problem: Problem) -> list[str]:
    """As HTML."""
    count = visit.site.store.help.get(visit.owner, problem.key).hints
    return [render(hint) for hint in problem.hints[:count]]


def draft_view(visit: Visitor, problem: Problem) -> dict[str, Any]:
    """With no draft, the editor starts from the last Submit, which may be the terminal's."""
    store = visit.site.store
    set_aside = [
        asdict(each) | {"saved_at": each.saved_at.isoformat()}
        for each in store.drafts.set_aside(visit.owner, problem.key)
    ]
    if draft := store.drafts.get(visit.owner, problem.key):
        return {"code": draft.code, "revision": draft.revision, "set_aside": set_aside}
    latest = store.history.latest(visit.owner, problem.key)
    code = latest.code if latest else problem.starter
    return {"code": code, "revision": 0, "set_aside": set_aside}


def rejudged_view(visit: Visitor, problem: Problem) -> dict[str, Any] | None:
    """A verdict that has changed since the learner last submitted to the problem."""
    change = visit.site.store.history.news(visit.owner, problem.key)
    return asdict(change) | {"at": change.at.isoformat()} if change else None


def _example_view(problem: Problem, example: Case) -> dict[str, Any]:
    trial = make_trial(problem, "", example, Attempt({"result": example.answer}))
    shown = {"args", "args_text", "snippet", "expected", "expected_text"}
    return {"name": example.name} | trial.model_dump(include=shown)
