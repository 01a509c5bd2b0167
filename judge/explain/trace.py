"""Where the values part: each line's values on one input, beside the worked solution's."""

from judge.explain.matching import Matching, match
from judge.explain.recording import RecordedStep, record
from judge.models.explanation import Step, Trace, Value
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.source import normalise


def trace_of(
    sandbox: Sandbox, problem: Problem, code: str, call: Call, *, show_worked: bool
) -> Trace | None:
    """None if none of the code's functions ran. Never give it a hidden case."""
    if not (recording := record(sandbox, problem, normalise(code), call)):
        return None
    worked = record(sandbox, problem, problem.reference, call) if show_worked else None
    matching = match(problem, recording, worked) if worked else Matching()
    return Trace(
        steps=[_step(index, step, matching) for index, step in enumerate(recording.steps)],
        omitted=recording.omitted,
        ending=recording.ending,
        worked=matching.quantities,
        is_partial=matching.is_partial,
    )


def _step(index: int, step: RecordedStep, matching: Matching) -> Step:
    values = [
        Value(
            **value.model_dump(exclude={"entries", "in_place"}),
            worked=matching.equals.get((index, value.name)),
        )
        for value in step.values
    ]
    return Step(**step.model_dump(exclude={"values", "operands", "weight"}), values=values)
