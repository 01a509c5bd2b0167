"""Checks that a hunt is rejected as made, and that its count falls as each bug is undone."""

from collections.abc import Iterable

from judge.grading.grade import grade
from judge.hunts.choosing import TooFewBugs, can_hide_together, choose_hunt
from judge.hunts.planting import Planter
from judge.models.hunt import MOST_BUGS
from judge.models.problem import Problem
from judge.models.result import Verdict
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_hunts(subject: Subject, report: VerifyReport) -> None:
    """One hunt of each size, with that size as its seed."""
    if subject.problem.planted:
        _check_own_starter(subject, report)
    for bugs in range(1, MOST_BUGS + 1):
        try:
            hunt = choose_hunt(subject.sandbox, subject.problem, bugs, seed=bugs)
        except TooFewBugs:
            return
        # Undone from the last to the first. The search has told every other subset apart.
        _check(subject, hunt, [2**left - 1 for left in range(bugs, -1, -1)], report)


def _check_own_starter(subject: Subject, report: VerifyReport) -> None:
    problem, planter = subject.problem, Planter(subject.problem)
    assert problem.planted
    names = [bug.name for bug in problem.planted.bugs]
    group = [mistake for mistake in problem.mistakes if mistake.name in names]
    for mistake in group:
        if giveaways := planter.giveaways([mistake]):
            message = f'"{mistake.name}" would stand out in the starter: {", ".join(giveaways)}.'
            report.find("mistakes.toml", message, mistake.line)
    if not can_hide_together(subject.sandbox, problem, group):
        message = (
            "Each of `starter_bugs` must show on a small input whichever others are there, "
            "in code that reads naturally and mostly returns an answer. Choose others."
        )
        report.find("description.md", message)
    else:
        _check(subject, problem, range(len(problem.planted.versions)), report)


def _check(subject: Subject, hunt: Problem, positions: Iterable[int], report: VerifyReport) -> None:
    assert hunt.planted
    report.hunts += 1
    for position in positions:
        names = [bug.name for bit, bug in enumerate(hunt.planted.bugs) if position >> bit & 1]
        result = grade(subject.sandbox, hunt, hunt.planted.versions[position], hidden=True)
        counted = result.hunt and (result.hunt.remaining, result.hunt.has_other_bug)
        if (result.verdict is Verdict.ACCEPTED) == bool(names) or counted != (len(names), False):
            left = " and ".join(f'"{name}"' for name in names) or "no bug"
            told = result.hunt.message if result.hunt else result.message
            message = (
                f"With {left} left, the hunt {hunt.slug} is judged: {result.verdict.label}. {told} "
                "Add a case that those fail together, or reword an edit."
            )
            report.find("mistakes.toml", message)
