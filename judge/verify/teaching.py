"""Checks that `feedback.json` does its job: a true pool, and for each mistake its own sentence."""

from judge.grading.feedback.known import known_mistake
from judge.models.problem import Feedback, KnownMistake
from judge.verify.answers import vet
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_feedback(
    subject: Subject, feedback: Feedback, mistakes: list[KnownMistake], report: VerifyReport
) -> None:
    problem, pool = subject.problem, feedback.pool
    fix = "Run `mljudge verify --update`."
    if any(call.args == case.args for call in pool for case in problem.hidden):
        report.find("feedback.json", f"The pool holds a hidden case. {fix}")
    if subject.first_failure(problem.reference, pool) or len(vet(subject, pool, report)) < len(
        pool
    ):
        report.find("feedback.json", f"The pool holds a wrong or a lucky answer. {fix}")

    for mistake in mistakes:
        attempts = subject.run(mistake.source, pool)
        if all(map(subject.passes, pool, attempts)):
            message = (
                "gets no counterexample. Add an input that shows it to SMALL_INPUTS in proof.py."
            )
        elif known_mistake(subject.sandbox, problem, attempts) != mistake.says:
            message = (
                "is not recognised: on every small input it behaves as another mistake does, or "
                "rounding decides. Merge the two, or add a telling input to SMALL_INPUTS."
            )
        else:
            continue
        report.find("mistakes.toml", f'"{mistake.name}" {message}', mistake.line)
