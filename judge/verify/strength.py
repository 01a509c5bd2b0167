"""Checks that the cases catch wrong code: the starter, the known mistakes and the mutants."""

import ast
from math import ceil

from judge.grading.generated import generated_for
from judge.models.problem import Call, KnownMistake, Problem
from judge.verify.habits import habits_of
from judge.verify.mutants import Mutant, mutants_of
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject, as_case_line

_CASES_PER_MISTAKE = 2
# Below the catalog's floor: one problem has few mutants, and some of them change no answer.
_PROBLEMS_FLOOR = 0.85
_SURVIVORS_ALWAYS_ALLOWED = 2


def check_starter(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    attempts = subject.run(problem.starter, problem.examples + problem.hidden)
    failure = attempts[0].failure
    # A step may fail on the None that an unwritten function returns, and then names that function.
    if failure and failure.step is None and not (failure.kind == "interface" and failure.frames):
        report.find("solution.py", f"The starter made from it does not run: {failure.message}")
    elif all(map(subject.passes, problem.examples + problem.hidden, attempts)):
        report.find("tests.json", "The untouched starter passes. Add a case that needs an answer.")


def check_mistakes(
    subject: Subject, mistakes: list[KnownMistake], generated: list[Call], report: VerifyReport
) -> None:
    problem = subject.problem
    report.mistakes = len(mistakes)
    if report.bundled and len(mistakes) < (fewest := 3 if _is_one_line(problem.reference) else 5):
        message = f"List at least {fewest} mistakes that learners make; it has {len(mistakes)}."
        report.find("mistakes.toml", message)
    cases = problem.examples + problem.hidden
    fresh = [call for call in generated if all(call.args != case.args for case in cases)]
    runs = subject.run_each((mistake.source for mistake in mistakes), cases)
    for mistake, attempts in zip(mistakes, runs, strict=True):
        caught = len(cases) - sum(map(subject.passes, cases, attempts))
        if all(attempt.failure for attempt in attempts) and (failure := attempts[0].failure):
            message = f"fails every case with an error, which teaches nothing: {failure.message}"
        elif caught < _CASES_PER_MISTAKE:
            witness = subject.first_failure(mistake.source, fresh)
            fix = f"Add to tests.json:\n{as_case_line(witness)}" if witness else "Add such cases."
            message = f"is caught by {caught} of the cases, and needs {_CASES_PER_MISTAKE}. {fix}"
        else:
            continue
        report.find("mistakes.toml", f'"{mistake.name}" {message}', mistake.line)


def check_mutants(subject: Subject, generated: list[Call], report: VerifyReport) -> None:
    reference = subject.problem.reference
    report.mutants = len(mutants := mutants_of(reference))
    report.killed, report.survivors = _try_each(subject, mutants, generated, report)
    survivors = len(report.survivors)
    allowed = max(
        _SURVIVORS_ALWAYS_ALLOWED, report.mutants - ceil(_PROBLEMS_FLOOR * report.mutants)
    )
    if report.bundled and survivors > allowed:
        message = (
            f"{survivors} of its {report.mutants} mutants survive, and at most {allowed} may. "
            "--survivors lists them: remove the needless code that they change, or add cases."
        )
        report.find("solution.py", message)
    # Many a habit is harmless within a problem's domain, so these have no score to reach.
    report.habits = len(habits := _habits_in(subject.problem))
    # Without a domain, nobody can say that the input which exposes a habit is a fair one.
    others = generated if subject.problem.domain else []
    report.habits_caught, report.surviving_habits = _try_each(subject, habits, others, report)


def wrong_programs(problem: Problem) -> list[Mutant]:
    return mutants_of(problem.reference) + _habits_in(problem)


def _habits_in(problem: Problem) -> list[Mutant]:
    """The problem's own precision is no mistake."""
    return [each for each in habits_of(problem.reference) if problem.precision not in each.change]


def _try_each(
    subject: Subject, programs: list[Mutant], generated: list[Call], report: VerifyReport
) -> tuple[int, list[str]]:
    """How many a Submit rejects, and those that no known input tells from the reference."""
    problem, hurried = subject.problem, subject.impatient
    judged = generated_for(subject.sandbox, problem).judged
    caught, survivors = 0, []
    for program in programs:
        if hurried.first_failure(program.source, problem.examples + problem.hidden, judged):
            caught += 1
        elif witness := hurried.first_failure(program.source, generated):
            message = f"Changing {program.change} passes every case, yet is wrong."
            fix = f"Add to tests.json:\n{as_case_line(witness)}"
            report.find("solution.py", f"{message} {fix}", program.line)
        else:
            survivors.append(f"line {program.line}: {program.change}")
    return caught, survivors


def _is_one_line(reference: str) -> bool:
    functions = [n for n in ast.walk(ast.parse(reference)) if isinstance(n, ast.FunctionDef)]
    return sum(len(f.body) - bool(ast.get_docstring(f)) for f in functions) == 1
