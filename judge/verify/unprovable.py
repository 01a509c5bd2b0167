"""What `verify` can check in another's format: the reference, the starter and the mutants."""

from judge.formats.files import line_of, read_text
from judge.grading.grade import grade
from judge.models.result import Result, Verdict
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
    if grade(sandbox, problem, problem.starter, hidden=True).verdict is Verdict.ACCEPTED:
        report.find("tests.json", "The untouched starter passes every test.")
    result = grade(sandbox, problem, problem.reference, hidden=True)
    if result.verdict is not Verdict.ACCEPTED:
        _blame(result, report)
    elif mutants:
        check_mutants(subject, [], report)


def _blame(result: Result, report: VerifyReport) -> None:
    if result.verdict is Verdict.JUDGE_ERROR or result.traceback:
        report.find("solution.py", f"The reference does not run. {result.message}", result.line)
        return
    index = next(i for i, case in enumerate(result.cases) if case.outcome is not Verdict.ACCEPTED)
    message = (
        f"The reference passes {result.passed} of its {result.total} tests. "
        f"{result.cases[index].name}: {result.message}"
    )
    report.find("tests.json", message, line_of(read_text(report.folder / "tests.json"), [index]))
