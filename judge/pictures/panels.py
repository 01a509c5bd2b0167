"""Runs one program through a picture's plots, in children that never hold a case."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from judge.grading.compare import agree
from judge.grading.execute import with_retries
from judge.grading.grader import VERDICTS
from judge.grading.trial import traceback_of
from judge.model import Model
from judge.models.problem import Problem, Tolerance
from judge.models.result import Frame
from judge.pictures import shapes
from judge.pictures.declaration import Picture
from judge.pictures.plot import Plot, Values
from judge.sandbox.base import Sandbox
from judge.sandbox.inside import limits
from judge.sandbox.job import Attempt, Failure, Plan
from judge.sandbox.session import Session

_PRELUDE = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")
# Wider than a verdict's: nobody checked these inputs for luck, and training magnifies rounding.
_LOOKS_THE_SAME = Tolerance(relative=1e-4, absolute=1e-5)
_NOT_DRAWABLE = "This can't be drawn"


class Panel(Model):
    """One program's side of a plot."""

    parts: dict[str, Any]
    summary: str
    facts: dict[str, str]
    unrounded_facts: Any = Field(exclude=True)

    def looks_like(self, other: "Panel | NoPanel") -> bool:
        return isinstance(other, Panel) and agree(
            [self.parts, self.unrounded_facts],
            [other.parts, other.unrounded_facts],
            _LOOKS_THE_SAME,
        )


class NoPanel(Model):
    """Why there is no panel."""

    title: str
    message: str
    traceback: list[Frame] = []


def panels(
    sandbox: Sandbox, problem: Problem, picture: Picture, code: str, given: Values
) -> Iterator[Panel | NoPanel]:
    """One program's side of each plot."""
    failure = None
    for plot in picture.plots:
        runs = plot.runs(given, picture.controls)
        # An endless loop costs one time limit, however many plots there are.
        if not (failure and failure.ends_the_run):
            plan = _plan(problem, picture, plot, list(runs[0]))
            attempts = _run(sandbox, problem, code, plan, runs)
            failure = attempts[-1].failure
        yield _no_panel(failure, code) if failure else _panel(plot, runs, attempts)


def _plan(problem: Problem, picture: Picture, plot: Plot, inputs: list[str]) -> Plan:
    # The sandbox hands each step the entry points afresh.
    isolate = "".join(f"{name} = _isolated({name})\n" for name in problem.entry_points)
    isolate += "".join(f"{name} = np.array({name})\n" for name in picture.arrays if name in inputs)
    takes_arrays = bool(problem.arrays or problem.dtypes) and "numpy" in problem.libraries
    settings = f"_precision, _takes_arrays = {problem.precision!r}, {takes_arrays}"
    finals = [f"_{field} = ({text}\n)" for field, text in plot.expressions.items()]
    steps = [isolate + step for step in (*picture.steps, *plot.steps, *finals)]
    return Plan(
        problem.entry_points,
        inputs,
        [_PRELUDE, settings, "rng = np.random.default_rng(seed)", *steps],
        [f"_{field}" for field in plot.expressions],
    )


def _run(
    sandbox: Sandbox, problem: Problem, code: str, plan: Plan, runs: list[Values]
) -> list[Attempt]:
    """The attempts up to the first that fails."""

    def run() -> list[Attempt]:
        program = problem.program(code, plan)
        attempts = []
        with Session(sandbox, program, case_seconds=problem.time_limit) as session:
            for attempt in session.run([list(run.values()) for run in runs], shown=False):
                attempts.append(_within_its_share(attempt, len(runs)))
                if attempts[-1].failure:
                    break
        return attempts or [Attempt(failure=session.refusal)]

    return with_retries(run)


def _within_its_share(attempt: Attempt, run_count: int) -> Attempt:
    """A plot's runs are all held at once, so together they get the room of one reply."""
    if run_count > 1 and len(repr(attempt.results)) > limits.REPLY_BYTES / run_count:
        return Attempt(failure=Failure(kind="output", message=limits.TOO_MUCH_RETURNED))
    return attempt


def _panel(plot: Plot, runs: list[Values], attempts: list[Attempt]) -> Panel | NoPanel:
    fields = plot.expressions
    answers: list[Values] = [{name: a.results.get(f"_{name}") for name in fields} for a in attempts]
    figures = answers[-1].get("facts")
    try:
        parts, summary = plot.sketch(runs, answers)
        facts = shapes.named(figures, "The figures", _fact) if plot.facts else {}
    except shapes.NotDrawable as error:
        return NoPanel(title=_NOT_DRAWABLE, message=str(error))
    return Panel(parts=parts, summary=summary, facts=facts, unrounded_facts=figures)


def _fact(value: Any, what: str) -> str:
    if not isinstance(value, list):
        return shapes.text(value, what)
    listed = shapes.items(value, what, most=12)
    return f"[{', '.join(shapes.text(item, what, digits=3) for item in listed)}]"


def _no_panel(failure: Failure, code: str) -> NoPanel:
    if failure.error == "NoAnswer" and not failure.frames:
        message = "The function returned None. Your side appears once it returns an answer."
        return NoPanel(title="Nothing to draw yet", message=message)
    if failure.kind == "exception" and not failure.frames:
        message = (
            "What the code returned is not in the form that the statement asks for. "
            f"Using it gave {failure.message}"
        )
        return NoPanel(title=_NOT_DRAWABLE, message=message)
    return NoPanel(
        title=VERDICTS[failure.kind].label,
        message=failure.message,
        traceback=traceback_of(failure, code),
    )
