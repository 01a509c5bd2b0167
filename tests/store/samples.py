"""Small problems and results for tests that store work and judge none."""

from datetime import UTC, datetime

from judge.models.problem import Case, Problem
from judge.models.result import Result, Verdict

ACCEPTED = Result(verdict=Verdict.ACCEPTED, passed=3, total=3, cases=[])
WRONG = Result(verdict=Verdict.WRONG_ANSWER, passed=1, total=3, cases=[], diagnosis="Négated.")


def make_problem(slug, number=1, **settings):
    return Problem(
        pack="course",
        number=number,
        slug=slug,
        title=slug.title(),
        function=slug,
        content_hash="v1",
        statement="",
        parameters=[],
        starter="",
        entry_points=[slug],
        reference="",
        examples=[Case(name="Only", args=[], expected=0)],
        hidden=[],
        **settings,
    )


def add(store, owner, problem, code, kind, retry_key=None):
    return store.submissions.add(owner, problem.key, problem.content_hash, code, kind, retry_key)


def history_of(store, owner, limit=50, **wanted):
    return [each for piece in store.history.pieces(owner, limit=limit, **wanted) for each in piece]


def waiting_in(store):
    submissions, now = store.submissions, datetime.now(UTC)
    found = [submissions.waiting(key, before=now) for key in submissions.problems_waited_for()]
    return [submissions.if_waiting(number) for some in found for number, _ in some]


def add_judged(store, owner, problem, code, result, kind="submit"):
    submission = add(store, owner, problem, code, kind)
    store.submissions.record(submission, result, problem.content_hash)
    return submission
