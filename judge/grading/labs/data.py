"""A lab's rows, loaded at first need and then kept."""

import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

from judge.grading.domain.run import PATIENT_SECONDS
from judge.grading.labs.split import DataError, Split, split_rows
from judge.grading.remembered import remembered
from judge.models.lab import Lab, Rows, TrainingData
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session

_DRAWING = Path(__file__).with_name("drawing.py").read_text(encoding="utf-8")
_VALUES_A_REPLY = 20_000
_TEXTS_A_REPLY = 200


def split_of(sandbox: Sandbox, problem: Problem) -> Split:
    return remembered(
        Split, problem, lambda: split_rows(problem.as_lab, all_rows(sandbox, problem))
    )


def training_data(sandbox: Sandbox, problem: Problem) -> TrainingData:
    """Raises `UserError` for a problem that is no lab, and may raise `SandboxError`."""
    lab, rows = problem.as_lab, split_of(sandbox, problem).training
    target, y = (lab.target, rows.y) if lab.is_supervised else (None, None)
    return TrainingData.model_construct(features=lab.features, target=target, X=rows.X, y=y)


def all_rows(sandbox: Sandbox, problem: Problem) -> Rows:
    lab, source = problem.as_lab, problem.data
    assert source
    if source.rows:
        return source.rows
    if source.scikit_learn:
        pairs = _from_scikit_learn(source.scikit_learn)
    else:
        pairs = _generated(sandbox, lab, source.generator or "")
    for number, pair in enumerate(pairs, 1):
        if objection := _objection_to(lab, pair):
            raise DataError(f"Row {number} is {pair!r:.200}. {objection}")
    return Rows(X=[features for features, _ in pairs], y=[label for _, label in pairs])


def _from_scikit_learn(name: str) -> list[Any]:
    """In a process of its own, or a server would hold scikit-learn and SciPy for good."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("scikit_learn.py")), name]
    # A failure's traceback goes to standard error, which is the log.
    pairs: list[Any] = json.loads(subprocess.check_output(command, stdin=subprocess.DEVNULL))
    return pairs


def _generated(sandbox: Sandbox, lab: Lab, source: str) -> list[Any]:
    """In the sandbox, as all of a pack's code is run."""
    plan = Plan(["row"], [], ["_result = draw_rows(row, *_arguments)"], ["_result"])
    program, total = Program(source, plan._replace(imports=_DRAWING)), lab.rows.total
    page = _TEXTS_A_REPLY if lab.is_text else _VALUES_A_REPLY // (len(lab.features) + 3)
    pages = [[start, min(start + page, total)] for start in range(0, total, page)]
    pairs = []
    with Session(sandbox, program, case_seconds=PATIENT_SECONDS) as session:
        if session.refusal:
            raise DataError(session.refusal.message)
        for attempt in session.run(pages, shown=False):
            if attempt.failure:
                raise DataError(attempt.failure.message)
            pairs += attempt.value
    return pairs


def _objection_to(lab: Lab, pair: Any) -> str | None:
    if not (isinstance(pair, list) and len(pair) == 2):
        return "It should be a pair: the features, and the label."
    features, label = pair
    if lab.is_text and not isinstance(features, str):
        return "Its features should be one string."
    if not lab.is_text and not (
        isinstance(features, list)
        and len(features) == len(lab.features)
        and all(each is None or _is_number(each) for each in features)
    ):
        return f"It should have {len(lab.features)} finite numbers, one for each of `features`."
    if lab.classes and not (type(label) is int and 0 <= label < len(lab.classes)):
        return f"Its label should be an int from 0 to {len(lab.classes) - 1}: a place in `classes`."
    return None if _is_number(label) else "Its label should be a finite number."


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)
