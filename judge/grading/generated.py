"""A problem's generated inputs, with the reference's answers."""

from typing import Any

from judge.grading.domain.run import PATIENT_SECONDS, digest_of, make_inputs
from judge.grading.execute import Execution
from judge.grading.remembered import remembered
from judge.model import Model
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.inside.wire import encode


class Generated(Model):
    """Each list is smallest first. None of it is secret."""

    pool: list[Call] = []
    """For telling known mistakes apart."""
    judged: list[Call] = []
    """What Submit runs, as one more case."""


def generated_for(sandbox: Sandbox, problem: Problem) -> Generated:
    if not problem.generated:
        return Generated()
    return remembered(Generated, problem, lambda: _generate(sandbox, problem))


def patient(problem: Problem) -> Problem:
    return problem.model_copy(update={"time_limit": PATIENT_SECONDS})


def _generate(sandbox: Sandbox, problem: Problem) -> Generated:
    stored = problem.generated
    assert stored
    seeds = [(style, seed) for style, numbers in stored.seeds.items() for seed in numbers]
    sampled = make_inputs(sandbox, problem, seeds) if seeds else []
    if seeds and digest_of(sampled) != stored.digest:
        raise SandboxError("The problem's generated inputs are not those that were proven.")
    answered = _answered(sandbox, problem, stored.pool + sampled)
    pool = answered[: len(stored.pool)]
    judged = [pool[index] for index in stored.judged] + answered[len(pool) :]
    return Generated(pool=pool, judged=sorted(judged, key=lambda call: call.size))


def _answered(sandbox: Sandbox, problem: Problem, inputs: list[list[Any]]) -> list[Call]:
    if not inputs:
        return []
    with Execution(sandbox, patient(problem), problem.reference) as execution:
        attempts = list(execution.attempts([Call(args=args) for args in inputs]))
    if len(attempts) < len(inputs) or any(attempt.failure for attempt in attempts):
        raise SandboxError("The problem's reference fails on a generated input.")
    pairs = zip(inputs, attempts, strict=True)
    return [Call(args=args, expected=encode(attempt.value)) for args, attempt in pairs]
