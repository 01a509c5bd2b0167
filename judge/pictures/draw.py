"""Draws a learner's code beside the reference, each in children of its own."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from judge.errors import UserError
from judge.grading.compare import agree
from judge.grading.execute import with_one_retry
from judge.grading.trial import VERDICTS, traceback_of
from judge.model import Model
from judge.pictures import shapes
from judge.pictures.controls import Value
from judge.pictures.declaration import MAX_SEED, Picture
from judge.pictures.plot import Plot, Values
from judge.problem import Problem, Tolerance
from judge.result import Frame
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure, Plan, Program
from judge.sandbox.session import Session
from judge.source import normalise

_PRELUDE = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")
# Wider than a verdict's: nobody checked these inputs for luck, and training magnifies rounding.
_LOOKS_THE_SAME = Tolerance(relative=1e-4, absolute=1e-5)
_UNFIT = "This can't be drawn"


class Panel(Model):
    """One program's side of a plot."""

    parts: dict[str, Any]
    summary: str
    facts: dict[str, str]


class Blank(Model):
    """Why there is no panel."""

    title: str
    message: str
    traceback: list[Frame] = []


_CLOSED = Blank(
    title="The reference is closed",
    message="This site shows its side only with the first settings.",
)
_NO_REFERENCE = Blank(
    title="Nothing to compare with",
    message="The reference has no picture for these settings.",
)


class Figure(Model):
    kind: str
    title: str
    caption: str
    x_label: str
    y_label: str
    yours: Panel | Blank
    expected: Panel | Blank
    same: bool | None
    """None where a side is blank, or where answers aren't unique and these two differ."""
    may_differ: str
    """Why a right solution's picture can differ all the same, if the problem knows a reason."""


def picture_of(problem: Problem) -> Picture:
    if problem.picture is None:
        raise UserError(f"{problem.title} has no picture.")
    return Picture.model_validate(problem.picture)


def draw(
    sandbox: Sandbox,
    problem: Problem,
    code: str,
    seed: int | None = None,
    values: Mapping[str, Value] | None = None,
    *,
    compare: bool,
) -> list[Figure]:
    """What is left out takes its default; what the controls don't offer raises `UserError`.

    Without `compare`, the reference draws only the defaults, which are public like an example.
    """
    picture = picture_of(problem)
    seed = picture.seed if seed is None else seed
    if not 0 <= seed <= MAX_SEED:
        raise UserError(f"The seed must be from 0 to {MAX_SEED}.")
    chosen = _chosen(picture, values or {})
    given = picture.given(seed, chosen)
    is_default = (seed, chosen) == (picture.seed, picture.defaults)

    yours = list(panels(sandbox, problem, picture, normalise(code), given))
    expected: list[Panel | Blank] = [_CLOSED] * len(picture.plots)
    if compare or is_default:
        found = panels(sandbox, problem, picture, problem.reference, given)
        # The reference's errors and lines are not the learner's to see.
        expected = [side if isinstance(side, Panel) else _NO_REFERENCE for side in found]
    return [
        Figure(
            **plot.model_dump(include=set(Figure.model_fields)),
            yours=mine,
            expected=theirs,
            same=_same(problem, mine, theirs),
            may_differ="" if is_default else picture.may_differ,
        )
        for plot, mine, theirs in zip(picture.plots, yours, expected, strict=True)
    ]


def panels(
    sandbox: Sandbox, problem: Problem, picture: Picture, code: str, given: Values
) -> Iterator[Panel | Blank]:
    """One program's side of each plot."""
    failure = None
    for plot in picture.plots:
        runs = plot.runs(given, picture.controls)
        # An endless loop costs one time limit, however many plots there are.
        if not (failure and failure.ends_the_run):
            plan = _plan(problem, picture, plot, list(runs[0]))
            attempts = _run(sandbox, problem, code, plan, runs)
            failure = attempts[-1].failure
        yield _blank(failure, code) if failure else _panel(plot, runs, attempts)


def _chosen(picture: Picture, values: Mapping[str, Value]) -> dict[str, Value]:
    chosen = {}
    for name, value in {**picture.defaults, **values}.items():
        if not (control := picture.controls.get(name)):
            raise UserError(f"This picture has no control named {name[:40]!r}.")
        if value not in (choices := control.choices):
            raise UserError(
                f"{name} can't be {value!r:.40}. "
                f"Take one of its {len(choices)} values, from {choices[0]} to {choices[-1]}."
            )
        # The control's own value, since JSON can't tell 3 from 3.0 and `range` can.
        chosen[name] = choices[choices.index(value)]
    return chosen


def _plan(problem: Problem, picture: Picture, plot: Plot, inputs: list[str]) -> Plan:
    # The sandbox hands each step the entry points afresh.
    isolate = "".join(f"{name} = _isolated({name})\n" for name in problem.entry_points)
    finals = [f"_{field} = ({text}\n)" for field, text in plot.expressions.items()]
    steps = [isolate + step for step in (*picture.steps, *plot.steps, *finals)]
    return Plan(
        problem.entry_points,
        inputs,
        [_PRELUDE, "rng = np.random.default_rng(seed)", *steps],
        [f"_{field}" for field in plot.expressions],
        [name for name in picture.arrays if name in inputs],
    )


def _run(
    sandbox: Sandbox, problem: Problem, code: str, plan: Plan, runs: list[Values]
) -> list[Attempt]:
    """The attempts up to the first that fails."""

    def run() -> list[Attempt]:
        program = Program(code, plan, problem.banned, problem.allowed)
        attempts = []
        with Session(sandbox, program, case_seconds=problem.time_limit) as session:
            for attempt in session.run([list(run.values()) for run in runs], shown=False):
                attempts.append(attempt)
                if attempt.failure:
                    break
        return attempts or [Attempt(failure=session.refusal)]

    return with_one_retry(run)


def _panel(plot: Plot, runs: list[Values], attempts: list[Attempt]) -> Panel | Blank:
    fields = plot.expressions
    answers: list[Values] = [{name: a.results.get(f"_{name}") for name in fields} for a in attempts]
    try:
        parts, summary = plot.sketch(runs, answers)
        facts = shapes.named(answers[-1]["facts"], "The figures", _fact) if plot.facts else {}
    except shapes.Unfit as unfit:
        return Blank(title=_UNFIT, message=str(unfit))
    return Panel(parts=parts, summary=summary, facts=facts)


def _fact(value: Any, what: str) -> str:
    if not isinstance(value, list):
        return shapes.text(value, what)
    listed = shapes.items(value, what, most=12)
    return f"[{', '.join(shapes.text(item, what, digits=3) for item in listed)}]"


def _blank(failure: Failure, code: str) -> Blank:
    if failure.error == "NoAnswer" and not failure.frames:
        message = "The function returned None. Your side appears once it returns an answer."
        return Blank(title="Nothing to draw yet", message=message)
    if failure.kind == "exception" and not failure.frames:
        message = (
            "What the code returned is not in the form that the statement asks for. "
            f"Using it gave {failure.message}"
        )
        return Blank(title=_UNFIT, message=message)
    return Blank(
        title=VERDICTS[failure.kind].label,
        message=failure.message,
        traceback=traceback_of(failure, code),
    )


def _same(problem: Problem, yours: Panel | Blank, expected: Panel | Blank) -> bool | None:
    if isinstance(yours, Blank) or isinstance(expected, Blank):
        return None
    if agree(expected.parts, yours.parts, _LOOKS_THE_SAME):
        return True
    return None if problem.checker or problem.leeway else False
