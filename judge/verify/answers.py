"""Checks that the answers are right and fair: the reference, the oracle and rounding luck."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from judge.grading.domain.run import check_inputs, make_inputs
from judge.models.problem import Call, Case
from judge.sandbox.inside.wire import encode
from judge.verify.draw import LARGEST_SIZE
from judge.verify.report import VerifyReport, brief
from judge.verify.subject import Subject
from judge.verify.variants import variants_of

_SEEDS = 5000


def reference_answers(subject: Subject, report: VerifyReport) -> list[Case] | None:
    """The cases with the reference's own answers, or None if it has none for some."""
    problem = subject.problem
    cases = problem.examples + problem.hidden
    # Without the expected values, which may be stale and would limit the size of an answer.
    attempts = subject.run(problem.reference, [Call(args=case.args) for case in cases])
    for case, attempt in zip(cases, attempts, strict=True):
        if failure := attempt.failure:
            line = failure.frames[-1][0] if failure.frames else None
            report.find("solution.py", f'It fails on "{case.name}": {failure.message}', line)
            return None
        if "'$opaque'" in repr(encode(attempt.value)):
            report.find("solution.py", f"It returns {brief(attempt.value)}. Return plain data.")
            return None
    return [
        Case(**case.model_dump() | {"expected": encode(attempt.value)})
        for case, attempt in zip(cases, attempts, strict=True)
    ]


def check_oracle_on_cases(subject: Subject, answered: list[Case], report: VerifyReport) -> None:
    if not subject.proof:
        return
    with subject.comparing() as agrees:
        oracles = ((case, subject.proof.oracle(case)) for case in answered)
        wrong = [pair for pair in oracles if not agrees(*pair)]
    if wrong:
        case, oracle = min(wrong, key=lambda pair: pair[0].size)
        report.find(
            "solution.py",
            f"The oracle disagrees with the reference on {len(wrong)} of {len(answered)} cases. "
            f'On "{case.name}" it gives {brief(oracle)}, and the reference {brief(case.answer)}. '
            "One of them is wrong: work that case by hand.",
        )


def check_expected_values(subject: Subject, answered: list[Case], report: VerifyReport) -> None:
    problem, proof = subject.problem, subject.proof
    fix = "run `mljudge verify --update`" if proof else "remove `expected` and update"
    with subject.comparing() as agrees:
        for case, right in zip(problem.examples + problem.hidden, answered, strict=True):
            if not agrees(case, right.answer):
                other = f"the reference gives {brief(right.answer)}"
            elif proof and not agrees(case, oracle := proof.oracle(case)):
                if not agrees(right, oracle):
                    continue  # Reported against the reference.
                other = f"the oracle gives {brief(oracle)}"
            else:
                continue
            message = f"it expects {brief(case.answer)}, but {other}."
            report.find_in_case(problem, case, f"{message} If the reference is right, {fix}.")


def check_luck(subject: Subject, answered: list[Case], report: VerifyReport) -> None:
    problem = subject.problem
    cases = problem.examples + problem.hidden
    reasons = subject.luck(answered)
    variants = variants_of(problem.reference)
    runs = subject.patient.run_each((variant.source for variant in variants), answered)
    for variant, attempts in zip(variants, runs, strict=True):
        for index, attempt in enumerate(attempts):
            if not (reasons[index] or subject.passes(answered[index], attempt)):
                outcome = attempt.failure.message if attempt.failure else brief(attempt.value)
                reasons[index] = f"right code, with {variant.change}, gives {outcome}"
    for case, reason in zip(cases, reasons, strict=True):
        if reason and not case.waiver:
            advice = 'Change its numbers, or give it a "waiver" that says why it is fair.'
            report.find_in_case(problem, case, f"this rests on rounding luck: {reason}. {advice}")


def generated_inputs(subject: Subject, report: VerifyReport) -> list[Call]:
    """Fair inputs on which the reference and the oracle agree, smallest first."""
    if not subject.proof:
        return []
    drawn, fewest = _generate(subject, range(_SEEDS)), subject.effort.fewest_generated
    found_before = len(report.findings)
    vetted = vet(subject, subject.proof.small_inputs() + drawn, report)
    report.generated = len(vetted)
    if len(vetted) < fewest and len(report.findings) == found_before:
        report.find(
            "proof.py" if subject.proof.generates else "domain.toml",
            f"generate gave {len(drawn)} distinct inputs, of which {len(vetted)} are in the domain "
            f"and free of rounding luck. Vary them until at least {fewest} are.",
        )
    return vetted


def more_small_inputs(subject: Subject, report: VerifyReport) -> list[Call]:
    """Further candidates for the pool."""
    seeds = (seed for seed in range(_SEEDS, 2 * _SEEDS) if seed % LARGEST_SIZE < 3)
    return vet(subject, _generate(subject, seeds), report) if subject.proof else []


def _generate(subject: Subject, seeds: Iterable[int]) -> list[Call]:
    """By proof.py, or if that leaves it out, from the domain."""
    assert subject.proof
    count = subject.effort.generated
    if subject.proof.generates:
        return subject.proof.generate(seeds, count)
    styled = list(zip(cycle(["tiny", "tiny", "tiny blend"]), islice(seeds, count)))
    inputs = make_inputs(subject.sandbox, subject.problem, styled)
    return list({repr(args): Call(args=args) for args in inputs}.values())


def vet(subject: Subject, calls: Sequence[Call], report: VerifyReport) -> list[Call]:
    """Answer the calls, drop the lucky ones, and report the smallest that the oracle disputes."""
    assert subject.proof
    if subject.problem.domain:
        checks = check_inputs(subject.sandbox, subject.problem, [call.args for call in calls])
        calls = [call for call, check in zip(calls, checks, strict=True) if not check.objection]
    calls = sorted(calls, key=lambda call: call.size)
    answered = []
    for call, attempt in zip(calls, subject.run(subject.problem.reference, calls), strict=True):
        if attempt.failure:
            message = f"It fails on the input {brief(call.args)}: {attempt.failure.message}"
            report.find("solution.py", f"{message} Mend it, or keep proof.py from making that.")
            return []
        answered.append(Call(args=call.args, expected=encode(attempt.value)))
    fair = [c for c, luck in zip(answered, subject.luck(answered), strict=True) if not luck]
    return fair if check_oracle(subject, fair, report) else []


def check_oracle(subject: Subject, calls: Sequence[Call], report: VerifyReport) -> bool:
    """Reports the first call that it disputes."""
    proof = subject.proof
    if dispute := proof and subject.first_dispute((call, proof.oracle(call)) for call in calls):
        call, oracle = dispute
        report.find(
            "solution.py",
            f"The oracle disagrees with the reference on the input {brief(call.args)}. "
            f"It gives {brief(oracle)}, and the reference {brief(call.answer)}.",
        )
    return not dispute
