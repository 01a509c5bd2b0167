"""Judges stored Submits again, after their problem has changed or the judge has failed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from typing import NamedTuple

from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.queue.shares import DEFAULT_JUDGES
from judge.sandbox.base import Sandbox
from judge.store.submissions import StoredSubmission


class RejudgedSubmit(NamedTuple):
    submission: StoredSubmission
    result: Result
    content_hash: str

    @property
    def differs(self) -> bool:
        old, new = self.submission, self.result
        if (old.score, old.bugs_left) != (new.score, new.bugs_left):
            return True
        if old.verdict is new.verdict is Verdict.ACCEPTED:
            return False  # A new case that it passes too changes nothing for the learner.
        return (old.verdict, old.passed, old.total) != (new.verdict, new.passed, new.total)


def revisions_of(
    sandbox: Sandbox, problem: Problem, stored: Sequence[StoredSubmission]
) -> list[RejudgedSubmit]:
    """It stores nothing: `store.submissions.revise` does."""
    with ThreadPoolExecutor(DEFAULT_JUDGES) as judges:
        results = judges.map(lambda each: grade(sandbox, problem, each.code, hidden=True), stored)
        return list(map(RejudgedSubmit, stored, results, repeat(problem.content_hash)))
