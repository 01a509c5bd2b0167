"""What `verify` can check in another's format: the reference, the starter and the mutants."""

from judge.formats.files import line_of, read_text
from judge.grading.grade import grade
from judge.models.library import TITLES
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.sandbox.base import Sandbox
from judge.verify.report import VerifyReport
from judge.verify.strength import check_mutants
from judge.verify.subject import Subject


def check_without_oracle(
    subject: Subject, report: VerifyReport, *, update: bool, mutants: bool
) -> None:
    sandbox, problem = subject.sandbox, subject.problem
    report.cases = len(problem.examples)
    if update:
        reason = f"--update leaves {problem.format}'s folders alone"
        report.skipped.append(f"Nothing was written: {reason}.")
    if _is_sound(sandbox, problem, "", report) and mutants:
        check_mutants(subject, [], report)
    for library, variant in problem.variants.items():
        report.cases += len(variant.examples)
        _is_sound(sandbox, variant, f"{TITLES[library].lower()}/", report)


def _is_sound(sandbox: Sandbox, problem: Problem, subfolder: str, report: VerifyReport) -> bool:
    """Whether the reference is accepted."""
    if grade(sandbox, problem, problem.starter, hidden=True).verdict is Verdict.ACCEPTED:
        report.find(f"{subfolder}tests.json", "The untouched starter passes every test.")
    result = grade(sandbox, problem, problem.reference, hidden=True)
    if result.verdict is not Verdict.ACCEPTED:
        _blame(result, subfolder, report)
    return result.verdict is Verdict.ACCEPTED


def _blame(result: Result, subfolder: str, report: VerifyReport) -> None:
    if result.verdict is Verdict.JUDGE_ERROR or result.traceback:
        message = f"The reference does not run. {result.message}"
        report.find(f"{subfolder}solution.py", message, result.line)
        return
    index = next(i for i, case in enumerate(result.cases) if case.outcome is not Verdict.ACCEPTED)
    message = (
        f"The reference passes {result.passed} of its {result.total} tests. "
        f"{result.cases[index].name}: {result.message}"
    )
    file = f"{subfolder}tests.json"
    report.find(file, message, line_of(read_text(report.folder / file), [index]))
