"""Judges the right and wrong solutions that a problem keeps in its folder."""

from judge.formats.files import read_text
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_solutions(subject: Subject, report: VerifyReport) -> None:
    for path in sorted(report.folder.glob("solutions/**/*.py")):
        file = path.relative_to(report.folder).as_posix()
        if not (objection_to := _OBJECTIONS.get(path.parent.name)):
            report.skipped.append(f"{file} is in neither solutions/accepted nor solutions/wrong.")
            continue
        result = grade(subject.sandbox, subject.problem, read_text(path), hidden=True)
        if objection := objection_to(subject.problem, result):
            report.find(file, objection, result.line)


def _objection_to_accepted(problem: Problem, result: Result) -> str | None:
    if result.verdict is Verdict.ACCEPTED:
        return None
    return f"It must be accepted, but gets {result.verdict.label}. {result.message}"


def _objection_to_wrong(problem: Problem, result: Result) -> str | None:
    if result.verdict is Verdict.ACCEPTED:
        return "It passes every case. Add one that it fails to tests.json."
    if result.verdict in (Verdict.SYNTAX_ERROR, Verdict.JUDGE_ERROR):
        return f"It does not run, which proves nothing. {result.message}"
    # Code that is only slow or large has no small failing input.
    is_mistaken = result.verdict in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    fails_an_example = any(c.outcome != Verdict.ACCEPTED and not c.hidden for c in result.cases)
    if is_mistaken and problem.generated and not (fails_an_example or result.counterexample):
        return (
            "It fails only hidden cases, so a learner gets no failing input to see. Add one to "
            "SMALL_INPUTS in proof.py, and run `mljudge verify --update`."
        )
    return None


_OBJECTIONS = {"accepted": _objection_to_accepted, "wrong": _objection_to_wrong}
