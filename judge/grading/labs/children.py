"""The children that fit a lab's model and predict with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from judge.sandbox.base import Sandbox
from judge.sandbox.inside.limits import SHOWN_CHARACTERS
from judge.sandbox.inside.wire import encode
from judge.sandbox.job import Attempt, Program
from judge.sandbox.session import Session, cut_prints


class Ask(Protocol):
    def __call__(self, request: dict[str, Any], shown: bool) -> Attempt:
        """`request` is for `harness.py`. Prints are kept only if `shown`."""


class Programs(NamedTuple):
    learner: Program
    trainer: Program | None


@contextmanager
def started(sandbox: Sandbox, programs: Programs, seconds: float) -> Iterator[Ask]:
    """A trainer has a child of its own, so the learner's gets no rows and only the calls made."""
    has_trainer = programs.trainer is not None
    with Session(sandbox, programs.learner, case_seconds=seconds, one_case=has_trainer) as learner:
        if not programs.trainer:
            yield lambda request, shown: _attempt(learner, [request], shown)
            return
        with Session(sandbox, programs.trainer, case_seconds=seconds, one_case=True) as trainer:
            yield partial(_relay, trainer, learner)


def _relay(trainer: Session, learner: Session, request: dict[str, Any], shown: bool) -> Attempt:
    output = ""
    while True:
        asked = _attempt(trainer, [request], shown=False)
        if asked.failure:  # Its lines are not the learner's.
            last = Attempt(failure=asked.failure.model_copy(update={"frames": []}))
            break
        if "call" not in asked.value:
            last = asked
            break
        last = _attempt(learner, asked.value["call"], shown and len(output) <= SHOWN_CHARACTERS)
        output += last.output
        if last.failure:
            break
        request = {"returned": encode(last.value)}
    return replace(last, output=cut_prints(output))


def _attempt(session: Session, args: list[Any], shown: bool) -> Attempt:
    return next(session.run([args], shown=shown), Attempt(failure=session.refusal))
