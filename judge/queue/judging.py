"""The one path from stored code to a stored verdict, for threads, workers and commands alike."""

from contextlib import suppress
from datetime import UTC, datetime

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.selfcheck import can_run
from judge.source import normalise
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from judge.store.submissions import Announce, StoredSubmission, SubmissionKind


class CannotJudge(Exception):
    """For now. The submission goes on waiting."""


def judge_submission(
    store: Store,
    sandbox: Sandbox,
    problem: Problem,
    submission: StoredSubmission,
    announce: Announce | None = None,
) -> Result:
    """Grade it and store the verdict. Raises `CannotJudge` or `StoreUnavailable`."""
    result = grade(sandbox, problem, submission.code, hidden=submission.kind == "submit")
    # With a sound sandbox the fault is the problem's, and waiting would not help.
    if result.verdict is Verdict.JUDGE_ERROR and not can_run(sandbox):
        raise CannotJudge(result.message)
    if store.submissions.record(submission, result, problem.content_hash, announce):
        return result
    # Another process took it up meanwhile, and the first verdict stands.
    return store.submissions.result(submission) or result


def postpone(store: Store, submission: StoredSubmission, cause: Exception) -> Result:
    """What to tell the owner of a submission that has to wait for its problem or the sandbox."""
    promise = "\nYour code is stored, costs no attempt, and is judged once this is mended."
    excuse = Result.judge_error(f"{cause}{promise * (submission.kind == 'submit')}")
    store.submissions.postpone(submission, excuse)
    return excuse


def judge_postponed(store: Store, catalog: Catalog, sandbox: Sandbox) -> None:
    """Keep `postpone`'s promise to the machine's own user, who may never start a server."""
    submissions = store.submissions
    for key in submissions.problems_waited_for():
        with suppress(UnknownProblem, BrokenProblem, CannotJudge):
            for each, owner in submissions.waiting(key, before=datetime.now(UTC)):
                submission = submissions.if_waiting(each) if owner == LOCAL_OWNER else None
                # One with no excuse may be in another command's hands just now.
                if submission and submissions.result(submission):
                    judge_submission(store, sandbox, catalog.find(key), submission)


def judge_here(
    store: Store, catalog: Catalog, sandbox: Sandbox, name: str, code: str, kind: SubmissionKind
) -> Result:
    """Store and judge the machine's own user's code in this thread, as a command does."""
    if kind == "run":
        store.runs.expire()  # There may be no server to do it.
    try:
        problem = catalog.find(name)
    except BrokenProblem as broken:
        submission = store.submissions.add(LOCAL_OWNER, broken.key, "", normalise(code), kind)
        return postpone(store, submission, broken)
    version = problem.content_hash
    submission = store.submissions.add(LOCAL_OWNER, problem.key, version, normalise(code), kind)
    try:
        return judge_submission(store, sandbox, problem, submission)
    except CannotJudge as cause:
        return postpone(store, submission, cause)
