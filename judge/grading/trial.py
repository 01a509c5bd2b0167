"""Turns an attempt at a call into what a learner sees of it."""

import math
from dataclasses import replace
from itertools import islice
from typing import Any

from judge.grading.compare import differences, map_numbers, without_negative_zeros
from judge.grading.graders import grader_of
from judge.grading.leeway import aligned
from judge.grading.messages import explain_failure, explain_missing_answer, explain_wrong_answer
from judge.grading.room import SHOWN_CHARACTERS
from judge.models.problem import Call, Problem
from judge.models.result import Frame, Trial, Verdict
from judge.sandbox.inside.wire import Opaque, decode
from judge.sandbox.job import Attempt, Failure

_MAX_DIFFERENCES = 200
_MAX_LINE_CHARACTERS = 300


def make_trial(problem: Problem, code: str, call: Call, attempt: Attempt) -> Trial:
    """Only for calls that the learner may see: never for a hidden case."""
    args, tolerance = decode(call.args), problem.tolerance_for(call)
    grader = grader_of(problem)
    judged = call.has_answer or attempt.failure
    fields: dict[str, Any] = {
        "outcome": grader.outcome_of(call, attempt) if judged else None,
        "args": _strict_json(args),
        "args_text": dict(zip(problem.parameters, map(repr, args), strict=False)),
        "snippet": grader.snippet_of(call),
        "one_of_many": bool(problem.checker),
        "parts": problem.parts,
        "output": attempt.output,
    }
    # Shown with the learner's signs and order, so that only true differences stand out.
    expected = aligned(call.answer, attempt.value, problem.leeway, tolerance)
    expected = without_negative_zeros(expected)
    attempt = replace(attempt, results=without_negative_zeros(attempt.results))
    if call.has_answer:
        fields["expected"], fields["expected_text"] = _shown(to_precision(problem, expected))
    if attempt.failure:
        fields["message"] = explain_failure(attempt.failure, problem.steps)
        fields["traceback"] = traceback_of(attempt.failure, code)
    else:
        fields["got"], fields["got_text"] = _shown(to_precision(problem, attempt.value))
    if attempt.objection is not None:
        fields["message"] = explain_missing_answer(problem, attempt) or attempt.objection[:1000]
    elif fields["outcome"] is Verdict.WRONG_ANSWER and not attempt.failure:
        places = list(islice(differences(expected, attempt.value, tolerance), _MAX_DIFFERENCES))
        fields["message"] = explain_wrong_answer(problem, expected, attempt, places[0])
        fields["differences"] = [[k if type(k) is int else str(k) for k in d.path] for d in places]
    return Trial(**fields)


def to_precision(problem: Problem, value: Any) -> Any:
    """Without the digits that a float32 doesn't have, which make 0.1 into 0.10000000149011612."""
    if problem.precision != "float32":
        return value
    return map_numbers(lambda x: float(f"{x:.7g}") if type(x) is float else x, value)


def traceback_of(failure: Failure, code: str) -> list[Frame]:
    lines = code.split("\n")
    return [
        Frame(
            line=line,
            function=function[:_MAX_LINE_CHARACTERS],
            text=lines[line - 1].strip()[:_MAX_LINE_CHARACTERS],
            repeats=repeats,
        )
        for line, function, repeats in failure.frames
        if line <= len(lines)
    ]


def _shown(value: Any) -> tuple[Any, str]:
    if len(text := repr(value)) <= SHOWN_CHARACTERS:
        return _strict_json(value), text
    beginning = f"{text[:1000]} ... [too long to show]"
    return beginning, beginning


def _strict_json(value: Any) -> Any:
    match value:
        case float() if not math.isfinite(value):
            return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
        case list():
            return [_strict_json(item) for item in value]
        case dict():
            return {str(key): _strict_json(item) for key, item in value.items()}
        case Opaque():
            return repr(value)
    return value
