"""Runs a program on a problem's calls, under that problem's rules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from judge.grading.graders import grader_of
from judge.grading.room import room_for
from judge.models.problem import Call, Problem
from judge.sandbox.base import RuntimeMissing, Sandbox, SandboxError
from judge.sandbox.inside.wire import encode
from judge.sandbox.job import Attempt, Plan, Program
from judge.sandbox.session import Session

T = TypeVar("T")

_PAUSES_BEFORE_RETRIES = (0.05, 0.5)


class CheckerError(SandboxError):
    """The problem's checker failed. Only its author may see `cause`."""

    def __init__(self, cause: str) -> None:
        super().__init__("The problem's checker failed.")
        self.cause = cause


class CheckerRunner(ExitStack):
    """Asks a problem's own checker, which gets a child of its own when first needed."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        super().__init__()
        self._sandbox = sandbox
        self._problem = problem

    def rule_on(self, call: Call, attempt: Attempt) -> Attempt:
        if not self._problem.checker or attempt.failure or not call.has_answer:
            return attempt
        objection = self._objection(call, attempt.value)
        return replace(attempt, approved=objection is None, objection=objection)

    def _objection(self, call: Call, answer: Any) -> str | None:
        rulings = self._checker.run([[call.args, encode(answer), call.expected]], shown=False)
        ruling = next(rulings, Attempt(failure=self._checker.refusal))
        if ruling.failure:
            raise CheckerError(ruling.failure.message)
        if not ruling.results or not isinstance(ruling.value, str | None):
            raise CheckerError("check must return None, or a sentence that says what is wrong")
        return ruling.value

    @cached_property
    def _checker(self) -> Session:
        chance = Path(__file__).with_name("chance.py").read_text("utf-8") * self._problem.random
        plan = Plan.of_function("check")._replace(setup=chance)
        program = Program(self._problem.checker or "", plan)
        session = Session(self._sandbox, program, case_seconds=self._problem.time_limit)
        return self.enter_context(session)


class Execution(CheckerRunner):
    def __init__(self, sandbox: Sandbox, problem: Problem, code: str) -> None:
        super().__init__(sandbox, problem)
        self.grader = grader_of(problem)
        session = Session(sandbox, self.grader.program(code), case_seconds=problem.time_limit)
        self._session = self.enter_context(session)
        self.refusal = self.grader.reword(session.refusal)

    def load(self, code: str) -> None:
        """Go on with other code in the same child. See `SharedChild`."""
        self._session.load(self.grader.program(code))
        self.refusal = self.grader.reword(self._session.refusal)

    def restart(self, ending: str) -> None:
        """With a new module and a new time limit. `ending` is Python to run after the code."""
        self._session.renew_time()
        self.ask("reload_with", ending)

    def attempts(
        self,
        calls: Sequence[Call],
        *,
        shown: bool = False,
        fresh: bool = False,
        measured: bool = False,
    ) -> Iterator[Attempt]:
        attempts = self._session.run(
            [call.args for call in calls],
            shown=shown,
            rooms=[room_for(self._problem, call, shown=shown) for call in calls],
            fresh=fresh or not self.grader.loads_once,
            measured=measured,
        )
        return map(self.rule_on, calls, map(self.grader.read, attempts))

    def ask(self, task: str, *args: Any) -> Attempt:
        return self._session.ask(task, *args)

    def begin(self, task: str, *args: Any) -> Iterator[Attempt]:
        return self._session.begin(task, *args)

    def first_failure(
        self, calls: Sequence[Call], begun: Iterator[Attempt] | None = None
    ) -> tuple[Call, Attempt] | None:
        """These calls have a time limit of their own. After a failure, the child can do no more."""
        self._session.renew_time()
        tried = zip(calls, begun or self.attempts(calls), strict=False)
        return next((pair for pair in tried if not self.grader.is_right(*pair)), None)

    @property
    def has_ended(self) -> bool:
        return self._session.has_ended


def with_retries(work: Callable[[], T]) -> T:
    """A child or a fork server that was killed is replaced, so the learner need never know."""
    for seconds in _PAUSES_BEFORE_RETRIES:
        try:
            return work()
        except RuntimeMissing:
            raise
        except SandboxError:
            sleep(seconds)
    return work()
