"""Draws a learner's code beside the reference, and says how the two compare."""

from collections.abc import Mapping

from judge.errors import UserError
from judge.grading.execute import Execution, with_retries
from judge.model import Model
from judge.models.problem import Problem
from judge.pictures.controls import Value
from judge.pictures.declaration import MAX_SEED, Picture
from judge.pictures.panels import NoPanel, Panel, panels
from judge.sandbox.base import Sandbox
from judge.source import normalise

_CLOSED = NoPanel(
    title="The reference is closed",
    message="This site shows its side only with the first settings.",
)
_NO_REFERENCE = NoPanel(
    title="Nothing to compare with",
    message="The reference has no picture for these settings.",
)


class Figure(Model):
    kind: str
    title: str
    caption: str
    x_label: str
    y_label: str
    yours: Panel | NoPanel
    expected: Panel | NoPanel
    one_of_many: bool
    """`expected` is one draw, or one right answer, and others are right too."""
    same: bool | None
    """None where a side is blank, or where the two differ although the examples pass."""
    fails_an_example: bool
    """Tried only where the code drew something."""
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

    code = normalise(code)
    yours = list(panels(sandbox, problem, picture, code, given))
    drew = any(isinstance(side, Panel) for side in yours)
    fails_an_example = drew and not with_retries(lambda: _passes_examples(sandbox, problem, code))
    expected: list[Panel | NoPanel] = [_CLOSED] * len(picture.plots)
    if compare or is_default:
        found = panels(sandbox, problem, picture, problem.reference, given)
        # The reference's errors and lines are not the learner's to see.
        expected = [side if isinstance(side, Panel) else _NO_REFERENCE for side in found]
    return [
        Figure(
            **plot.model_dump(include=set(Figure.model_fields)),
            yours=mine,
            expected=theirs,
            one_of_many=bool(problem.checker),
            same=_same(mine, theirs, fails_an_example),
            fails_an_example=fails_an_example,
            may_differ="" if is_default else picture.may_differ,
        )
        for plot, mine, theirs in zip(picture.plots, yours, expected, strict=True)
    ]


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


def _passes_examples(sandbox: Sandbox, problem: Problem, code: str) -> bool:
    """What Run tells anyone, and no more: a picture must not be a free Submit."""
    with Execution(sandbox, problem, code) as execution:
        attempts = execution.attempts(problem.examples, shown=True)
        return all(
            (attempt := next(attempts, None)) and execution.grader.is_right(example, attempt)
            for example in problem.examples
        )


def _same(yours: Panel | NoPanel, expected: Panel | NoPanel, fails_an_example: bool) -> bool | None:
    if isinstance(yours, NoPanel) or isinstance(expected, NoPanel):
        return None
    if expected.looks_like(yours):
        return True
    # Nobody vetted a picture's data, so a tie or a second right answer can explain a difference.
    # A failed example can't be explained, and no accepted solution has one.
    return False if fails_an_example else None
