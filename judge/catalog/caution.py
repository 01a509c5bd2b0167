"""Tells a learner, before they start, that a question's own reference fails its tests."""

import threading

from judge.formats import FORMATS
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.sandbox.base import Sandbox

_cautions: dict[tuple[str, str], str] = {}
_lock = threading.Lock()


def is_unproven(problem: Problem) -> bool:
    return not FORMATS[problem.format].is_ours


def with_caution(sandbox: Sandbox, problem: Problem) -> Problem:
    """The problem as it is to be read. Each version of a reference is judged once."""
    if not is_unproven(problem):
        return problem
    version = (problem.content_hash, problem.reference)
    if version not in _cautions:
        with _lock:  # One at a time, since these runs come out of no visitor's share.
            if version not in _cautions:
                result = grade(sandbox, problem, problem.reference, hidden=False)
                if result.verdict is Verdict.JUDGE_ERROR:
                    return problem
                _cautions[version] = _caution(result)
    return problem.model_copy(update={"statement": _cautions[version] + problem.statement})


def _caution(result: Result) -> str:
    if result.verdict is Verdict.ACCEPTED:
        return ""
    failed = [case.name for case in result.cases if case.trial and case.trial.message]
    detail = f"It does not pass {', '.join(failed)}" if failed else "It does not run"
    return (
        f"> **This problem's reference fails its own tests.** {detail}. "
        "So an expected output may be wrong, and right code may be refused.\n\n"
    )
