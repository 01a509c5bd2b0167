"""Tells a learner, in words, that judging a Submit again has changed its verdict."""

from judge.models.result import Verdict
from judge.store.store import Store


def rejudged_note(store: Store, owner: str, problem: str) -> str | None:
    """None unless one has changed since the owner last submitted to the problem."""
    change = store.history.news(owner, problem)
    submission = change and store.submissions.get(owner, change.id)
    if not (change and submission and (result := store.submissions.result(submission))):
        return None
    note = (
        f"Your Submit of {submission.created_at:%Y-%m-%d %H:%M} UTC was judged again: "
        f"it was “{change.was.label}”, and is now “{change.verdict.label}”."
    )
    failed = (case for case in result.cases if case.outcome not in (Verdict.ACCEPTED, "skipped"))
    if not (case := next(failed, None)):
        return note
    if case.generated:
        return f"{note} It fails one of {case.name}."
    return f"{note} It fails the {'hidden case' if case.hidden else 'example'} “{case.name}”."
