"""Keeps help from a learner whose mock interview is under way, and closes rounds for assignments.

During an interview, a route about a problem is refused unless it is named here.
"""

from anyio import to_thread
from fastapi import Request

from judge.models.hunt import origin_of
from judge.models.public import InInterview
from judge.models.result import Result
from judge.models.round import round_kind
from judge.progress.references import RoundClosed
from judge.store.submissions import StoredSubmission
from web.site import Visitor, visitor_of

_ABOUT_A_PROBLEM = ("/problems/", "/api/problems/")
_GIVING_CODE = {"export_archive", "begin_hunt"}
# So that no work is lost, and an ordinary Submit costs no query. Each withholds from its own reply.
_FOR_ANY_PROBLEM = {"run", "submit", "save_draft"}
_FOR_ITS_OWN_ROUNDS = {
    *_FOR_ANY_PROBLEM,
    "problem_page",
    "get_problem",
    "get_draft",
    "get_next",
    "linked_file",
    "try_custom_input",
}


async def guard_rounds(request: Request) -> None:
    """Runs before every route."""
    route = request.scope["endpoint"].__name__
    if not (route in _GIVING_CODE or request.scope["path"].startswith(_ABOUT_A_PROBLEM)):
        return
    name = request.path_params.get("name", "")
    if round_kind(name) or route not in _FOR_ANY_PROBLEM:
        await to_thread.run_sync(_check, await visitor_of(request), route, name)


def _check(visitor: Visitor, route: str, name: str) -> None:
    key = None
    # A client that is refused a problem is told its key, to find the round that a file solves.
    if round_kind(name) or (route == "get_problem" and visitor.interview):
        origin = visitor.catalog.key_of(origin_of(name))
        if round_kind(name) and not visitor.site.references.allows_rounds(origin):
            raise RoundClosed
        key = origin + name.removeprefix(origin_of(name))
    if route not in _FOR_ANY_PROBLEM:
        check_open(visitor, key if route in _FOR_ITS_OWN_ROUNDS else None)


def check_open(visitor: Visitor, key: str | None) -> None:
    """Raises during an interview, unless that is the key of one of its rounds."""
    if (interview := visitor.interview) and key not in interview.rounds:
        raise InInterview(interview.id, key)


def check_readable(visitor: Visitor, submission: StoredSubmission) -> None:
    """What was handed in during the interview is no earlier code."""
    if (interview := visitor.interview) and submission.created_at < interview.started_at:
        raise InInterview(interview.id)


def told(visitor: Visitor, result: Result) -> Result:
    """The diagnosis stays stored, for the review."""
    return result.without_help() if result.diagnosis and visitor.interview else result
