"""Checks that the pool does its job: true answers, and for each mistake its own sentence."""

from judge.grading.feedback.known import known_mistake
from judge.grading.generated import generated_for
from judge.verify.answers import vet
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_feedback(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    pool = generated_for(subject.sandbox, problem).pool
    file = "inputs.json" if (report.folder / "inputs.json").exists() else "feedback.json"
    fix = "Run `mljudge verify --update`."
    if any(call.args == case.args for call in pool for case in problem.hidden):
        report.find(file, f"The pool holds a hidden case. {fix}")
    if len(vet(subject, pool, report)) < len(pool):
        report.find(file, f"The pool holds an input that is unproven or lucky. {fix}")

    runs = subject.run_each((mistake.source for mistake in problem.mistakes), pool)
    for mistake, attempts in zip(problem.mistakes, runs, strict=True):
        recognised = known_mistake(subject.sandbox, problem, attempts)
        if all(map(subject.passes, pool, attempts)):
            message = (
                "gets no counterexample. Add an input that shows it to SMALL_INPUTS in proof.py."
            )
        elif not recognised or recognised.says != mistake.says:
            message = (
                "is not recognised: on every small input it behaves as another mistake does, or "
                "rounding decides. Merge the two, or add a telling input to SMALL_INPUTS."
            )
        else:
            continue
        report.find("mistakes.toml", f'"{mistake.name}" {message}', mistake.line)
