"""The host's side of running many versions of a program in one child."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

from pydantic import NonNegativeInt
from pydantic_core import from_json

from judge.explain.marks import BROKEN, Mark, mark_of
from judge.grading.execute import Execution
from judge.grading.room import room_for
from judge.model import Model
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode
from judge.sandbox.job import Attempt

M = TypeVar("M", bound=Model)


class _Tried(Model):
    outputs: list[str]
    positions: list[list[NonNegativeInt]]


class Variants(ExitStack):
    """Versions of `code`. If one of them ends the child, the next question gets a new child."""

    def __init__(self, sandbox: Sandbox, problem: Problem, code: str) -> None:
        super().__init__()
        self._new_execution = partial(Execution, sandbox, problem, code)
        self._problem = problem
        self._execution = self.enter_context(self._new_execution())
        self._marks: dict[tuple[int, str], Mark] = {}

    def marks_of(
        self, sources: Sequence[str], calls: Sequence[Call], seconds: float
    ) -> list[list[Mark]]:
        """For each source, a mark for each call. A run may take `seconds`."""
        cases = [call.args for call in calls]
        rooms = [room_for(self._problem, call, shown=False) for call in calls]
        tried = self.ask_for(_Tried, "try_variants", sources, cases, rooms, seconds)
        if not tried or len(tried.positions) != len(sources):
            return [[BROKEN] * len(calls) for _ in sources]
        outputs = dict(enumerate(tried.outputs))
        return [
            [self._mark(call, outputs.get(at, "")) for call, at in zip(calls, row, strict=False)]
            + [BROKEN] * (len(calls) - len(row))
            for row in tried.positions
        ]

    def ask(self, task: str, *args: Any) -> str:
        """The child's answer, or nothing."""
        if self._execution.has_ended:
            self.close()
            self._execution = self.enter_context(self._new_execution())
        answer = self._execution.ask(task, *args).value
        return answer if isinstance(answer, str) else ""

    def ask_for(self, kind: type[M], task: str, *args: Any) -> M | None:
        try:
            return kind.model_validate_json(self.ask(task, *args))
        except ValueError:
            return None

    def _mark(self, call: Call, output: str) -> Mark:
        if (key := (id(call), output)) not in self._marks:
            try:
                results = {name: decode(value) for name, value in from_json(output).items()}
            except (ValueError, AttributeError):
                return BROKEN
            attempt = self._execution.rule_on(call, self._execution.grader.read(Attempt(results)))
            self._marks[key] = mark_of(self._execution.grader, call, attempt)
        return self._marks[key]
