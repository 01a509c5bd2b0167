"""Shows that code keeps something between calls, with the two calls that prove it."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.execute import Execution
from judge.models.problem import Call, Problem
from judge.sandbox.inside.wire import decode
from judge.sandbox.job import Attempt

_MOST_EARLIER_CALLS = 40
_LONGEST_CALL = 500
_PLACES = {
    "global": "The global variable {name} outlives a call. Create it inside the function.",
    "default": (
        "The default value of {name} in {owner} is made once, and every call shares it. "
        "Default to None, and create the value inside the function."
    ),
    "class": (
        "{name} belongs to the class {owner}, so all its objects share it. "
        "Create it in __init__, as self.{name}."
    ),
    "attribute": "{owner}.{name} outlives a call. Use a local variable.",
}


class KeptState(NamedTuple):
    diagnosis: str
    attempt: Attempt
    """At the second call."""


def kept_state(execution: Execution, earlier: Sequence[Call], call: Call) -> KeptState | None:
    """For a call that failed after the earlier ones, and has just passed alone."""

    def after(first: Call) -> tuple[Attempt, Attempt] | None:
        attempts = [
            *execution.attempts([first], fresh=True, measured=True),
            *execution.attempts([call], shown=True),
        ]
        failed = len(attempts) == 2 and not execution.grader.is_right(call, attempts[1])
        return (attempts[0], attempts[1]) if failed else None

    # A cache goes wrong after an input that looks alike, and such inputs are of a like size.
    half = _MOST_EARLIER_CALLS // 2
    for first in [*earlier[:half], *earlier[half:][-half:], call]:
        if (attempts := after(first)) and after(first) and _always_passes_alone(execution, call):
            return KeptState(_say(execution.grader.problem, first, call, attempts[0]), attempts[1])
    return None


def _always_passes_alone(execution: Execution, call: Call) -> bool:
    """Or the code may just be random."""
    attempts = list(execution.attempts([call] * 5, fresh=True))
    return bool(attempts) and all(execution.grader.is_right(call, each) for each in attempts)


def _say(problem: Problem, first: Call, second: Call, attempt: Attempt) -> str:
    before = "the same call" if first is second else f"{_spelt(problem, first)}"
    kept = attempt.measures.kept if attempt.measures else []
    causes = [_PLACES[kind].format(name=name, owner=owner) for kind, name, owner in kept]
    return (
        f"Your code keeps something between calls. {_spelt(problem, second)} is right when it "
        f"comes first, and wrong after {before}. {' '.join(causes)}"
    ).strip()


def _spelt(problem: Problem, call: Call) -> str:
    args = decode(call.args)
    if problem.steps:
        text = ", ".join(f"{name}={arg!r}" for name, arg in zip(problem.inputs, args, strict=False))
    else:
        text = f"{problem.function}({', '.join(map(repr, args))})"
    return text if len(text) <= _LONGEST_CALL else f"{text[:_LONGEST_CALL]} ..."
