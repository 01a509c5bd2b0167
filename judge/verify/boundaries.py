"""Finds inputs right beside a jump in the answer, such as a decision boundary.

Chance never lands there, and only there does code that compares by `isclose`, or decides in
float32, give another answer.
"""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress, cycle, islice
from typing import Any

from judge.grading.compare import Path, differences, is_number
from judge.grading.domain.run import check_inputs
from judge.models.problem import Call, Problem
from judge.sandbox.inside.wire import encode
from judge.verify.domain import fair_among
from judge.verify.subject import Subject

_LINES = 400
_MOST_JUMPS = 60
_HALVINGS = 44
_MOVES = (-8, -3, -1, 1, 3, 8)
_DISTANCES = (1e-6, 1e-7, 2e-8, 8e-9, 3e-9, 1e-9)

Answers = Callable[[list[list[Any]]], list[Any]]
"""The reference's answer to each input, or None where it fails."""


@dataclass
class _Line:
    """The inputs that differ from `args` in one number, between two ends."""

    args: list[Any]
    path: Path
    ends: list[float]
    answers: list[Any]

    @property
    def middle(self) -> float:
        return sum(self.ends) / 2

    def at(self, number: float) -> list[Any]:
        return list(_replaced(self.args, self.path, number))


def beside_boundaries(subject: Subject, calls: list[Call]) -> list[Call]:
    """Fair and proven inputs, each one number away from one of `calls`. The nearest come last."""
    problem, proof = subject.problem, subject.proof
    if not (problem.domain and proof and problem.precision == "float64") or problem.checker:
        return []
    with subject.patient.running() as run:

        def answers(inputs: list[list[Any]]) -> list[Any]:
            attempts = run(problem.reference, [Call(args=args) for args in inputs])
            return [None if attempt.failure else attempt.value for attempt in attempts]

        jumps = _narrowed(problem, _lines(subject, calls, answers), answers)[:_MOST_JUMPS]
        inputs = [
            line.at(round(line.middle + side * distance, 1 - math.floor(math.log10(distance))))
            for distance in _DISTANCES
            for line in jumps
            for side in (-1, 1)
        ]
        inputs = list(compress(inputs, _are_inside(subject, inputs)))
        pairs = zip(inputs, answers(inputs), strict=True)
        near = [Call(args=args, expected=encode(it)) for args, it in pairs if it is not None]
    fair = compress(near, fair_among(subject, near, choosing=True))
    with subject.comparing() as agrees:
        return [call for call in fair if agrees(call, proof.oracle(call))]


def _lines(subject: Subject, calls: list[Call], answers: Answers) -> list[_Line]:
    problem, chance = subject.problem, random.Random(0)
    assert problem.domain
    specs = enumerate(problem.domain.inputs[name] for name in problem.parameters)
    free = [index for index, spec in specs if spec.type in ("number", "other") and not spec.values]
    lines = []
    for call in islice(cycle(calls), _LINES):
        given = [index for index in free if index < len(call.args)]
        for index in given:
            if numbers := list(_numbers(call.args[index], (index,))):
                path, number = chance.choice(numbers)
                ends = [number, number + chance.choice(_MOVES)]
                lines.append(_Line(call.args, path, ends, [call.answer]))
    inside = _are_inside(subject, [line.at(line.ends[1] + 0.0) for line in lines])
    lines = list(compress(lines, inside))[:_LINES]
    for line, answer in zip(lines, answers([e.at(e.ends[1]) for e in lines]), strict=True):
        line.answers.append(answer)
    return lines


def _narrowed(problem: Problem, lines: list[_Line], answers: Answers) -> list[_Line]:
    """Each keeps the half in which the answer changes more. A smooth change soon vanishes."""

    def gap(ours: Any, theirs: Any) -> float:
        return sum(
            abs(a - b) if is_number(a) and is_number(b) else 1
            for _, a, b in differences(ours, theirs, problem.tolerance)
        )

    for _ in range(_HALVINGS):
        lines = [line for line in lines if None not in line.answers and gap(*line.answers)]
        for line, answer in zip(lines, answers([e.at(e.middle) for e in lines]), strict=True):
            dropped = int(gap(line.answers[0], answer) > gap(answer, line.answers[1]))
            line.ends[dropped], line.answers[dropped] = line.middle, answer
    return lines


def _are_inside(subject: Subject, inputs: list[list[Any]]) -> list[bool]:
    return [not each.objection for each in check_inputs(subject.sandbox, subject.problem, inputs)]


def _numbers(value: Any, path: Path) -> Iterator[tuple[Path, float]]:
    if isinstance(value, (list, dict)):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield from _numbers(value[key], (*path, key))
    elif type(value) in (int, float):
        yield path, value


def _replaced(value: Any, path: Path, number: float) -> Any:
    if not path:
        return number
    changed = value.copy()
    changed[path[0]] = _replaced(value[path[0]], path[1:], number)
    return changed
