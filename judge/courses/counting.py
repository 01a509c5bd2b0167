"""Tells a learner whether a Submit counts for the assignments that have its problem."""

from judge.models.public import AssignmentCredit
from judge.models.result import Verdict
from judge.store.assignments import Assignment
from judge.store.owners import is_guest
from judge.store.store import Store
from judge.store.submissions import StoredSubmission


def countings(store: Store, submission: StoredSubmission) -> list[AssignmentCredit]:
    """One for each assignment that had opened by its time."""
    if submission.kind == "run" or submission.imported:
        return []
    opened = store.assignments.opened_with(submission.problem, submission.created_at)
    return [_counting(store, submission, assignment) for assignment in opened]


def _counting(
    store: Store, submission: StoredSubmission, assignment: Assignment
) -> AssignmentCredit:
    mark = store.gradebook.mark(assignment, submission.owner, submission.problem)
    attempt = next((each for each in mark.counted if each.id == submission.id), None)
    title, cap, counts = f"“{assignment.title}”", assignment.max_attempts, False
    if submission.created_at > assignment.due_at:
        note = f"It came after the due time of {title}, so it changes no mark."
    elif attempt is None:
        note = f"It is past the cap of {title}, where only the first {cap} count."
    elif is_guest(submission.owner):
        use = f" It then uses one of your {cap} attempts." if cap else ""
        note = f"It counts for {title} once you sign in and add your work.{use}"
    elif attempt.verdict in (None, Verdict.JUDGE_ERROR):
        counts, note = True, f"It will count for {title} once it is judged."
    else:
        counts, note = True, f"It counts for {title}."
    return AssignmentCredit.of(
        assignment, counts=counts, attempts_left=mark.attempts_left, note=note
    )
