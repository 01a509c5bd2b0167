"""Has a child record a program's steps, and checks what it sends, which may be forged."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationError, model_validator

from judge.grading.execute import Execution
from judge.model import Model
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.inside import limits
from judge.sandbox.job import Attempt

# The child stops itself between lines. These are for a line that never ends, or ends the child.
_SECONDS = 0.25
_SECONDS_A_RETRY = 0.06
_STEPS_OF_RETRIES = (1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 24, 32, 64)
_MOST_ENTRIES = 5 * limits.TRACED_ENTRIES

_Name = Annotated[str, Field(max_length=limits.NAME_CHARACTERS)]
_Count = Annotated[int, Field(ge=0, lt=2**53)]
Entry = float | str | None


class RecordedValue(Model):
    name: _Name
    text: str = Field(default="", max_length=limits.VALUE_CHARACTERS)
    shape: list[_Count] | None = Field(default=None, max_length=80)
    dtype: _Name | None = None
    entries: list[Entry] | None = Field(default=[], max_length=limits.ENTRIES_A_VALUE)
    """Its numbers and strings in order, or None if there were too many."""
    in_place: bool = False


class RecordedStep(Model):
    """As a `Step`, which says what the fields mean."""

    kind: Literal["line", "call", "pass"]
    line: int = Field(ge=1)
    function: _Name
    values: list[RecordedValue] = Field(max_length=limits.VALUES_A_STEP)
    operands: list[RecordedValue] = Field(default=[], max_length=limits.VALUES_A_STEP)
    """What it worked out on its way and gave no name, so they are numbered. Never shown."""
    parent: _Count | None
    nth: _Count = 1
    of: _Count = 1
    skipped: _Count
    weight: _Count = 1
    """Of a call or a pass. The heaviest are the first to be left out."""


class Recording(Model):
    steps: list[RecordedStep] = Field(min_length=1, max_length=limits.TRACED_STEPS)
    omitted: _Count
    ending: Literal["returned", "raised", "stopped"]

    @model_validator(mode="after")
    def _check(self) -> Self:
        for index, step in enumerate(self.steps):
            if step.parent is not None and step.parent >= index:
                raise ValueError("a step comes after its parent")
        if sum(len(value.entries or ()) for value in self.values) > _MOST_ENTRIES:
            raise ValueError("too many entries")
        return self

    @cached_property
    def values(self) -> list[RecordedValue]:
        return [value for step in self.steps for value in step.values + step.operands]

    @property
    def is_whole(self) -> bool:
        is_cut = any(value.entries is None for value in self.values)
        return not (is_cut or self.omitted or self.ending == "stopped")

    def scopes_of(self, index: int) -> list[int]:
        """The calls and passes that a step opens or is in, from the innermost."""
        step = self.steps[index]
        scopes = [] if step.kind == "line" else [index]
        while step.parent is not None:
            scopes.append(step.parent)
            step = self.steps[step.parent]
        return scopes


def record(sandbox: Sandbox, problem: Problem, code: str, call: Call) -> Recording | None:
    """None if none of the code's functions ran. Never give it a hidden case."""
    with Execution(sandbox, _within(problem, _SECONDS), code) as execution:
        if execution.refusal:
            return None
        attempt = execution.ask("trace", call.args)
    if attempt.failure:
        # The steps were lost with the child. Another goes a little further each time.
        with Execution(sandbox, _within(problem, _SECONDS_A_RETRY), code) as execution:
            for most_steps in _STEPS_OF_RETRIES:
                if (further := execution.ask("trace", call.args, most_steps)).failure:
                    break
                attempt = further
    return _checked(attempt, code)


def _within(problem: Problem, seconds: float) -> Problem:
    return problem.model_copy(update={"time_limit": seconds})


def _checked(attempt: Attempt, code: str) -> Recording | None:
    try:
        recording = Recording.model_validate(attempt.value)
    except ValidationError:
        return None
    last_line = code.count("\n") + 1
    return recording if all(step.line <= last_line for step in recording.steps) else None
