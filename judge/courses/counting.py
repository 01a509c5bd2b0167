"""Tells a learner whether a Submit counts for the assignments that have its problem."""

from judge.models.marks import Mark
from judge.models.public import AssignmentCredit
from judge.models.result import Verdict
from judge.plural import counted
from judge.store.owners import is_guest
from judge.store.store import Store
from judge.store.submissions import StoredSubmission


def countings(store: Store, submission: StoredSubmission) -> list[AssignmentCredit]:
    """One for each of the owner's assignments that had opened by its time."""
    if submission.kind == "run" or submission.imported:
        return []
    problem = submission.problem
    marks = store.gradebook.on_problem(submission.owner, problem, submission.created_at)
    return [_counting(submission, mark) for _, mark in marks if problem in mark.submitted_to]


def _counting(submission: StoredSubmission, mark: Mark) -> AssignmentCredit:
    submit = next((each for each in mark.counted if each.id == submission.id), None)
    title, cap, counts = f"“{mark.assignment.title}”", mark.terms.max_attempts, False
    if submission.created_at > mark.terms.closes_at:
        note = f"It came after the due time of {title}, so it changes no mark."
    elif submit is None:
        note = f"It is past the cap of {title}, where only the first {cap} count."
    elif is_guest(submission.owner):
        use = f" It then uses one of your {cap} attempts." if cap else ""
        note = f"It counts for {title} once you sign in and add your work.{use}"
    elif submit.verdict in (None, Verdict.JUDGE_ERROR):
        counts, note = True, f"It will count for {title} once it is judged."
    elif days := mark.days_late_of(submit):
        penalty = mark.penalty_of(submit)
        cost = f", which takes off {penalty:g}%" if penalty else ""
        counts, note = True, f"It counts for {title}, {counted(days, 'day')} late{cost}."
    else:
        counts, note = True, f"It counts for {title}."
    return AssignmentCredit.of(
        mark.assignment, counts=counts, attempts_left=mark.attempts_left, note=note
    )
