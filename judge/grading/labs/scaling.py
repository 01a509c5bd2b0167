"""Finds out whether unscaled columns hold a model back, by fitting it again on scaled ones."""

import math
from collections.abc import Sequence

from judge.grading.labs.children import Programs
from judge.grading.labs.metrics import mean
from judge.grading.labs.scoring import score_program
from judge.grading.labs.split import Split
from judge.models.lab import Rows
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox

# The verdict waits for this, so a slow model goes without.
_SHARE_OF_TIME = 0.2
# As a share of the way from the baseline bar to the strong one.
_LEAST_GAIN = 0.05

Moments = tuple[float, float]
"""A column's mean and standard deviation."""


def scaling_advice(
    sandbox: Sandbox, problem: Problem, programs: Programs, split: Split, validation: float | None
) -> str | None:
    """`validation` is the program's score on the rows as they are, if it got one."""
    lab = problem.as_lab
    if lab.is_text or lab.has_trainer or (validation is not None and lab.passes(validation)):
        return None
    columns = [_moments(column) for column in zip(*split.training.X, strict=True)]
    if all(abs(centre) < 2 and 0.5 < spread < 2 for centre, spread in columns if spread):
        return None

    scaled = Split(
        training=_standardised(split.training, columns),
        validation=_standardised(split.validation, columns),
        held_out=Rows(X=[], y=[]),
    )
    hurried = problem.model_copy(update={"time_limit": problem.time_limit * _SHARE_OF_TIME})
    result = score_program(sandbox, hurried, programs, scaled, hidden=False)
    if result.score is None or not result.scorecard:
        return None
    others = [lab.bar("baseline"), *([] if validation is None else [validation])]
    gain = min(lab.lead(result.score, other) for other in others)
    if gain <= max(_LEAST_GAIN * lab.span, result.scorecard.luck or 0):
        return None
    spreads = [spread for _, spread in columns if spread]
    return (
        f"Scale the columns: their standard deviations run from {min(spreads):.3g} to "
        f"{max(spreads):.3g}. With each standardised, by the training rows' mean and deviation, "
        f"this same code scores {result.score:g} on the validation rows."
    )


def _moments(column: Sequence[float | None]) -> Moments:
    known = [value for value in column if value is not None] or [0]
    if min(known) == max(known):  # Rounding in the mean would give it a spread.
        return known[0], 0
    centre = mean(known)
    return centre, math.dist(known, [centre] * len(known)) / math.sqrt(len(known))


def _standardised(rows: Rows, columns: list[Moments]) -> Rows:
    X = [
        [
            None if value is None else (value - centre) / (spread or 1)
            for value, (centre, spread) in zip(row, columns, strict=True)
        ]
        for row in rows.X
    ]
    return Rows(X=X, y=rows.y)
