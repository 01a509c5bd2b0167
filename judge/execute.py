"""Runs a program on a problem's calls, under that problem's rules."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from judge.problem import Call, Problem
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.job import Attempt
from judge.sandbox.session import Session

T = TypeVar("T")


class Execution(Session):
    def __init__(self, sandbox: Sandbox, problem: Problem, code: str) -> None:
        super().__init__(sandbox, code, case_seconds=problem.time_limit, banned=problem.banned)
        self._problem = problem

    def attempts(self, calls: Sequence[Call], *, shown: bool = False) -> Iterator[Attempt]:
        return self.run([self._problem.steps(call.args) for call in calls], shown=shown)


def with_one_retry(work: Callable[[], T]) -> T:
    """A fork server that died comes back for the next child, so the learner need never know."""
    try:
        return work()
    except SandboxError:
        return work()
