"""Runs a problem's own programs one after another, since a child costs more than most of them.

Each gets a new module, but could leave traces in the process. So this is never for learners' code.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from time import monotonic

from judge.grading.execute import Execution
from judge.grading.graders import grader_of
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure
from judge.sandbox.runtime import Runtime
from judge.sandbox.runtimes import runtime_for

# Then a new child takes over, so that no program meets the kernel's limit on a child's whole life.
_SHARING_SECONDS = 1


class SharedChild(ExitStack):
    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        super().__init__()
        self._sandbox = sandbox
        self._problem = problem
        self._runtime: Runtime | None = None
        self._shared_until = 0.0

    def run(
        self, code: str, calls: Sequence[Call], *, ending: str = "", fresh: bool = False
    ) -> list[Attempt]:
        """The list ends early at a limit or a crash. `ending` is Python to run after the code."""
        self._load(code)
        self._execution.restart(ending)
        return list(self._execution.attempts(calls, fresh=fresh))

    @property
    def refusal(self) -> Failure | None:
        """Why the last code could not run at all."""
        return self._execution.refusal

    def _load(self, code: str) -> None:
        runtime = runtime_for(code, grader_of(self._problem).program(code).allowed)
        if (
            runtime != self._runtime
            or self._execution.has_ended
            or monotonic() > self._shared_until
        ):
            self.close()
            self._execution: Execution = self.enter_context(
                Execution(self._sandbox, self._problem, code)
            )
            self._runtime, self._shared_until = runtime, monotonic() + _SHARING_SECONDS
        elif code != self._code:
            self._execution.load(code)
        self._code: str = code
