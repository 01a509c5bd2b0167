"""Checks a problem's domain: against its statement, its cases and its generated inputs."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from judge.formats.files import read_text, toml_line_of
from judge.grading.domain.run import check_inputs
from judge.grading.generated import generated_for
from judge.models.domain import Bound, Domain, Input
from judge.models.problem import Call
from judge.verify.answers import check_oracle
from judge.verify.luck import Run, strictly_noisy_runs
from judge.verify.report import VerifyReport, brief
from judge.verify.subject import Subject
from judge.verify.variants import variants_of

_NUMBER = r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?"
_RANGE = re.compile(rf"({_NUMBER})(?: to| and at most| and below) ({_NUMBER})")
_INPUT_SECTION = re.compile(r"^## Input\n(.*?)(?=^## |\Z)", re.DOTALL | re.MULTILINE)

Range = tuple[str, Bound | None, Bound | None]
"""A size's or an input's name, and its two bounds."""


def check_statement(subject: Subject, report: VerifyReport) -> None:
    """Each declared bound is in the statement, and each range under "Input" is declared."""
    problem = subject.problem
    assert problem.domain
    section = _INPUT_SECTION.search(problem.statement)
    text = " ".join(re.sub("[`$]", "", section[1] if section else problem.statement).split())
    numbers = {_value(number) for number in re.findall(_NUMBER, text)}
    stated = {(_value(low), _value(high)): f"{low} to {high}" for low, high in _RANGE.findall(text)}
    declared = list(_ranges(problem.domain, exclusive_too=True))
    for name, *bounds in declared:
        fixed = tuple(bound for bound in bounds if isinstance(bound, (int, float)))
        # "Up to 30" and "rows of 30" need no lower bound in words.
        said = fixed in stated if len(fixed) == 2 and bounds[0] != 0 else set(fixed[-1:]) <= numbers
        if not said:
            span = " to ".join("no limit" if b is None else str(b) for b in bounds)
            message = f"{name} is declared as {span}, but the statement does not say so."
            _find_in_domain(report, name, message)
    for pair, words in stated.items() if section else ():
        if pair not in {(low, high) for _, low, high in declared}:
            message = f'"Input" gives the range {words}, but domain.toml declares no such range.'
            report.find("description.md", message)


def check_cases(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    cases = problem.examples + problem.hidden
    checks = check_inputs(subject.sandbox, problem, [case.args for case in cases])
    for case, check in zip(cases, checks, strict=True):
        if check.objection:
            report.find_in_case(problem, case, f"this is outside the domain. {check.objection}")


def check_judged(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    assert problem.domain
    generated = generated_for(subject.sandbox, problem)
    report.judged = len(generated.judged)
    calls = generated.judged + generated.pool
    checks = check_inputs(subject.sandbox, problem, [call.args for call in calls])
    fix = "Run `mljudge verify --update`."
    for call, check in zip(calls, checks, strict=True):
        if check.objection:
            message = f"{brief(call.args)} is outside the domain. {check.objection} {fix}"
            report.find("inputs.json", message)
            break
    cases = [case.args for case in problem.examples + problem.hidden]
    checks = checks[: report.judged] + check_inputs(subject.sandbox, problem, cases)
    reached = {bound for check in checks for bound in check.reached}
    for bound in declared_bounds(problem.domain):
        if bound not in reached:
            advice = (
                "Help `adjust` in domain.py to reach it, add one to SMALL_INPUTS, or narrow it."
            )
            _find_in_domain(report, bound, f"No input reaches {bound}. {advice}")
    if report.judged < subject.effort.fewest_judged:
        message = f"Only {report.judged} inputs are in the domain, fair and quick enough."
        report.find("domain.toml", f"{message} Help `adjust` in domain.py to make more.")
    for call, fair in zip(generated.judged, fair_among(subject, generated.judged), strict=True):
        if not fair:
            report.find("inputs.json", f"{brief(call.args)} rests on rounding luck. {fix}")
            return
    # One input on which the two disagree is enough to go on.
    if not any(fault.file.endswith("solution.py") for fault in report.findings):
        check_oracle(subject, generated.judged, report)


def fair_among(subject: Subject, calls: Sequence[Call], *, choosing: bool = False) -> list[bool]:
    """Stricter than the check of a case, since no author has looked at these."""
    noise = [subject.effort.strict_noise, *[subject.effort.noise_when_choosing] * choosing]
    fair = {i: call for i, call in enumerate(calls) if not subject.has_fragile_tie(call)}
    with subject.patient.running() as run_source:
        runs: list[Run] = [
            *strictly_noisy_runs(subject.sandbox, subject.problem, noise),
            *(partial(run_source, each.source) for each in variants_of(subject.problem.reference)),
        ]
        for run in runs:
            attempts = run(list(fair.values())) if fair else []
            pairs = zip(fair.items(), attempts, strict=False)
            fair = {i: call for (i, call), attempt in pairs if subject.passes(call, attempt)}
    return [index in fair for index in range(len(calls))]


def declared_bounds(domain: Domain) -> list[str]:
    """Those that an input can reach, as `checking.py` names them."""
    return [
        f"{name} {end}"
        for name, *bounds in _ranges(domain, exclusive_too=False)
        for end, bound in zip(("min", "max"), bounds, strict=True)
        if bound is not None
    ]


def _ranges(domain: Domain, *, exclusive_too: bool) -> Iterator[Range]:
    def of_input(name: str, spec: Input) -> Iterator[Range]:
        yield from ((f"{name} length", *each) for each in spec.shape if isinstance(each, tuple))
        low = spec.above if exclusive_too and spec.min is None else spec.min
        high = spec.below if exclusive_too and spec.max is None else spec.max
        yield name, low, high
        for index, part in enumerate(spec.parts):
            yield from of_input(f"{name} part {index}", part)

    yield from ((name, low, high) for name, (low, high) in domain.sizes.items())
    for name, spec in domain.inputs.items():
        yield from of_input(name, spec)


def _value(number: str) -> float:
    return float(number.replace(",", ""))


def _find_in_domain(report: VerifyReport, bound: str, message: str) -> None:
    text = read_text(report.folder / "domain.toml")
    report.find("domain.toml", message, toml_line_of(text, [bound.split()[0]]))
