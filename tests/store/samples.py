"""Small problems and results for tests that store work and judge none."""

from judge.problem import Case, Problem
from judge.result import Result, Verdict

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


def add_judged(store, owner, problem, code, result, kind="submit"):
    submission = store.submissions.add(owner, problem, code, kind)
    store.submissions.record(submission.id, result, problem.content_hash)
    return submission
