"""Judges stored Submits again, after their problem has changed or the judge has failed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import func, insert, select, update

from judge.desks.desk import grade_submission
from judge.desks.shares import DEFAULT_JUDGES
from judge.problem import Problem
from judge.result import Result, Verdict
from judge.sandbox.base import Sandbox
from judge.store.store import Store
from judge.store.submissions import Submission, result_json, submission_from
from judge.store.tables import submissions, verdicts

_LATEST_VERDICT = (
    select(func.max(verdicts.c.id))
    .where(verdicts.c.submission == submissions.c.id)
    .correlate(submissions)
    .scalar_subquery()
)


@dataclass(frozen=True)
class SecondOpinion:
    submission: Submission
    content_hash: str
    result: Result

    @property
    def differs(self) -> bool:
        old, new = self.submission, self.result
        if old.verdict is new.verdict is Verdict.ACCEPTED:
            return False  # A new case that it passes too changes nothing for the learner.
        return (old.verdict, old.passed, old.total) != (new.verdict, new.passed, new.total)


def outdated(store: Store, problem: Problem) -> list[Submission]:
    """Submits that another version judged, or none could. Imported ones are left as they came."""
    query = (
        select(submissions)
        .join(verdicts, verdicts.c.id == _LATEST_VERDICT)
        .where(submissions.c.problem == problem.key)
        .where(submissions.c.kind == "submit", ~submissions.c.imported)
        .where(
            (verdicts.c.content_hash != problem.content_hash)
            | (verdicts.c.verdict == Verdict.JUDGE_ERROR)
        )
        .order_by(submissions.c.id)
    )
    with store.database.read() as connection:
        return [submission_from(row._asdict()) for row in connection.execute(query)]


def second_opinions(
    sandbox: Sandbox, problem: Problem, stored: Sequence[Submission]
) -> list[SecondOpinion]:
    """It stores nothing."""

    def judge(submission: Submission) -> SecondOpinion:
        result = grade_submission(sandbox, problem, submission)
        return SecondOpinion(submission, problem.content_hash, result)

    with ThreadPoolExecutor(DEFAULT_JUDGES) as judges:
        return list(judges.map(judge, stored))


def apply(store: Store, opinions: Sequence[SecondOpinion]) -> None:
    """Add each verdict after the earlier ones, all at once. The submission's time stays."""
    with store.database.write() as connection:
        for opinion in opinions:
            result = opinion.result
            summary = result.model_dump(include={"verdict", "passed", "total"})
            changed = update(submissions).filter_by(id=opinion.submission.id).values(summary)
            if connection.execute(changed).rowcount:  # Its account may be gone by now.
                verdict = {
                    "submission": opinion.submission.id,
                    "content_hash": opinion.content_hash,
                    "verdict": result.verdict,
                    "judged_at": datetime.now(UTC),
                    "result": result_json(result),
                }
                connection.execute(insert(verdicts), verdict)
