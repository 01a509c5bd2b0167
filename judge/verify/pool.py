"""Chooses the pool of small inputs, and records how each known mistake behaves on it."""

from itertools import combinations, islice
from typing import Any

from judge.grading.compare import map_numbers
from judge.grading.feedback.known import same_output, wrong_output_of, wrong_outputs_of
from judge.models.problem import Call, KnownMistake, MistakeBehaviour, WrongOutput
from judge.verify.luck import attempts_under_noise
from judge.verify.mutants import mutants_of
from judge.verify.strength import impatient
from judge.verify.subject import Subject, size_of

_SMALLEST = 4
_PER_MISTAKE = 5
_PER_PAIR = 2
_SPREAD = 32
_NOISE_SEEDS = 4


def choose_pool(subject: Subject, vetted: list[Call], mistakes: list[KnownMistake]) -> list[Call]:
    """Inputs that expose each mistake and mutant, tell mistakes apart, and vary besides."""
    problem, tolerance = subject.problem, subject.problem.tolerance
    cases = problem.examples + problem.hidden
    distinct = {repr(call.args): call for call in vetted}.values()
    calls = sorted((c for c in distinct if all(c.args != case.args for case in cases)), key=size_of)
    behaviours = [wrong_outputs_of(problem, calls, subject.run(m.source, calls)) for m in mistakes]

    chosen = set(range(min(_SMALLEST, len(calls))))
    smaller_part = len(calls) * 3 // 4
    chosen.update(range(0, smaller_part, max(1, smaller_part // _SPREAD)))
    picked = subject.proof.small_inputs() if subject.proof else []
    chosen.update(i for i, call in enumerate(calls) if any(call.args == p.args for p in picked))

    def ensure(count: int, evidence: list[int]) -> None:
        lacking = max(0, count - len(chosen.intersection(evidence)))
        chosen.update(list(islice((i for i in evidence if i not in chosen), lacking)))

    for slips in behaviours:
        chosen.update(list(slips)[:1])
        ensure(_PER_MISTAKE, [index for index, slip in slips.items() if not slip.breaks])
        ensure(_PER_MISTAKE, list(slips))
    for ours, theirs in combinations(behaviours, 2):
        either = sorted(ours.keys() | theirs.keys())
        ensure(
            _PER_PAIR, [i for i in either if not same_output(ours.get(i), theirs.get(i), tolerance)]
        )
    hurried = impatient(subject)
    for mutant in mutants_of(problem.reference):
        caught = hurried.first_failure(mutant.source, [calls[index] for index in sorted(chosen)])
        if not caught and (witness := hurried.first_failure(mutant.source, calls)):
            chosen.add(calls.index(witness))
    return [calls[index] for index in sorted(chosen)]


def behaviour_of(subject: Subject, pool: list[Call], mistake: KnownMistake) -> MistakeBehaviour:
    problem, tolerance = subject.problem, subject.problem.tolerance
    slips = wrong_outputs_of(problem, pool, subject.run(mistake.source, pool))
    noisy = attempts_under_noise(subject.sandbox, problem, mistake.source, pool, _NOISE_SEEDS)
    unsteady = [
        index
        for index, (call, attempts) in enumerate(zip(pool, noisy, strict=False))
        if not all(
            same_output(slips.get(index), wrong_output_of(problem, call, attempt), tolerance)
            for attempt in attempts
        )
    ]
    digits = 9 if tolerance.relative >= 1e-7 else 17
    steady = {
        index: WrongOutput(returns=_shortened(slip.returns, digits), breaks=slip.breaks)
        for index, slip in slips.items()
        if index not in unsteady
    }
    return MistakeBehaviour(name=mistake.name, says=mistake.says, slips=steady, unsteady=unsteady)


def _shortened(value: Any, digits: int) -> Any:
    return map_numbers(lambda x: float(f"{x:.{digits}g}") if isinstance(x, float) else x, value)
