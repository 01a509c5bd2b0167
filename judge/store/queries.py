"""Reads submissions back: one by one, as a history, and summed up."""

from datetime import datetime

from sqlalchemy import bindparam, case, func, select

from judge.result import Result, Verdict
from judge.store.submissions import Ledger, Standing, Submission, result_from, submission_from
from judge.store.tables import submissions, verdicts

_column = submissions.c
_IF_UNJUDGED = select(submissions).where(_column.id == bindparam("id"), _column.verdict.is_(None))


class Submissions(Ledger):
    def get(self, owner: str, submission_id: int) -> Submission | None:
        """A Submit or a recent Run. None also if it is someone else's."""
        if not 0 < submission_id < 2**63:
            return None
        query = select(submissions).where(_column.id == submission_id, _column.owner == owner)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return submission_from(row._asdict()) if row else None

    def result(self, submission: Submission) -> Result | None:
        """The whole Result, or None while the submission waits."""
        query = select(verdicts.c.result).filter_by(submission=submission.id)
        with self._database.read() as connection:
            stored = connection.scalar(query.order_by(verdicts.c.id.desc()).limit(1))
        return result_from(stored) if stored else None

    def history(
        self,
        owner: str,
        problem: str | None = None,
        *,
        limit: int = 50,
        verdict: Verdict | None = None,
    ) -> list[Submission]:
        """An owner's Submits, newest first, to one problem or to all."""
        query = select(submissions).where(_column.owner == owner, _column.kind == "submit")
        if problem is not None:
            query = query.where(_column.problem == problem)
        if verdict is not None:
            query = query.where(_column.verdict == verdict)
        query = query.order_by(_column.created_at.desc(), _column.id.desc()).limit(limit)
        with self._database.read() as connection:
            return [submission_from(row._asdict()) for row in connection.execute(query)]

    def accepted_code(self, owner: str, problem: str) -> str | None:
        """The code of the owner's latest accepted Submit."""
        latest = self.history(owner, problem, limit=1, verdict=Verdict.ACCEPTED)
        return latest[0].code if latest else None

    def standings(self, owner: str) -> dict[str, Standing]:
        """By problem key, for each problem with a Submit."""
        solved_at = func.min(case((_column.verdict == Verdict.ACCEPTED, _column.created_at)))
        query = (
            select(_column.problem, func.count(), func.max(_column.created_at), solved_at)
            .where(_column.owner == owner, _column.kind == "submit")
            .group_by(_column.problem)
        )
        with self._database.read() as connection:
            return {
                problem: Standing(attempts, last, solved)
                for problem, attempts, last, solved in connection.execute(query)
            }

    def times(self, owner: str) -> list[datetime]:
        """When the owner made each Submit."""
        query = select(_column.created_at).where(_column.owner == owner, _column.kind == "submit")
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def if_unjudged(self, submission_id: int) -> Submission | None:
        """Whoever owns it, for a guest may have signed up since handing it in."""
        with self._database.read() as connection:
            row = connection.execute(_IF_UNJUDGED, {"id": submission_id}).first()
        return submission_from(row._asdict()) if row else None

    def unjudged(self) -> list[Submission]:
        """Everyone's submissions that have no verdict, oldest first."""
        query = select(submissions).where(_column.verdict.is_(None)).order_by(_column.id)
        with self._database.read() as connection:
            return [submission_from(row._asdict()) for row in connection.execute(query)]
