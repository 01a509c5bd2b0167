"""Chooses the pool of small inputs, which tells the known mistakes apart."""

from itertools import combinations, islice

from judge.grading.feedback.known import same_output, wrong_output_of, wrong_outputs_of
from judge.models.problem import Call, KnownMistake
from judge.verify.boundaries import beside_boundaries
from judge.verify.habits import blurs_a_boundary
from judge.verify.luck import attempts_under_noise
from judge.verify.strength import wrong_programs
from judge.verify.subject import Subject

_SMALLEST = 4
_PER_MISTAKE = 5
_PER_PAIR = 2
_NOISE_SEEDS = 4


def choose_pool(subject: Subject, vetted: list[Call], mistakes: list[KnownMistake]) -> list[Call]:
    """Inputs that expose each mistake and mutant, tell mistakes apart, and vary besides."""
    problem, tolerance = subject.problem, subject.problem.tolerance
    cases = problem.examples + problem.hidden
    distinct = {repr(call.args): call for call in vetted}.values()
    calls = sorted(
        (c for c in distinct if all(c.args != case.args for case in cases)),
        key=lambda call: call.size,
    )
    runs = subject.run_each((mistake.source for mistake in mistakes), calls)
    behaviours = [wrong_outputs_of(problem, calls, attempts) for attempts in runs]

    chosen = set(range(min(_SMALLEST, len(calls))))
    smaller_part = len(calls) * 3 // 4
    chosen.update(range(0, smaller_part, max(1, smaller_part // subject.effort.pool_spread)))
    picked = subject.proof.small_inputs() if subject.proof else []
    chosen.update(i for i, call in enumerate(calls) if any(call.args == p.args for p in picked))

    def ensure(count: int, evidence: list[int]) -> None:
        lacking = max(0, count - len(chosen.intersection(evidence)))
        chosen.update(list(islice((i for i in evidence if i not in chosen), lacking)))

    for outputs in behaviours:
        chosen.update(list(outputs)[:1])
        ensure(_PER_MISTAKE, [index for index, wrong in outputs.items() if not wrong.breaks])
        ensure(_PER_MISTAKE, list(outputs))
    for ours, theirs in combinations(behaviours, 2):
        either = sorted(ours.keys() | theirs.keys())
        ensure(
            _PER_PAIR, [i for i in either if not same_output(ours.get(i), theirs.get(i), tolerance)]
        )
    hurried = subject.impatient
    blurring = []
    for mutant in wrong_programs(problem):
        caught = hurried.first_failure(mutant.source, [calls[index] for index in sorted(chosen)])
        if not caught and (witness := hurried.first_failure(mutant.source, calls)):
            chosen.add(calls.index(witness))
        elif not caught and blurs_a_boundary(mutant):
            blurring.append(mutant)
    pool = [calls[index] for index in sorted(chosen)]
    near = beside_boundaries(subject, calls) if blurring else []
    for mutant in blurring:
        if witness := hurried.first_failure(mutant.source, pool, near):
            pool += [witness] * (witness not in pool)
    return sorted(pool, key=lambda call: call.size)


def unsteady_positions(subject: Subject, pool: list[Call], mistake: KnownMistake) -> list[int]:
    """Where rounding decides what the mistake does, so that those inputs are no evidence."""
    problem, tolerance = subject.problem, subject.problem.tolerance
    outputs = wrong_outputs_of(problem, pool, subject.run(mistake.source, pool))
    noisy = attempts_under_noise(subject.sandbox, problem, mistake.source, pool, _NOISE_SEEDS)
    return [
        index
        for index, (call, attempts) in enumerate(zip(pool, noisy, strict=False))
        if not all(
            same_output(outputs.get(index), wrong_output_of(problem, call, attempt), tolerance)
            for attempt in attempts
        )
    ]
