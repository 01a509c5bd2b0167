"""An owner's Submits read back: in order, summed up, and with the verdicts that have changed."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, pairwise

from sqlalchemy import case, column, func, select, table

from judge.models.problem import Problem
from judge.models.public import VerdictChange
from judge.models.result import Verdict
from judge.store.database import StorePart
from judge.store.quotas import MB
from judge.store.submissions import StoredSubmission, submission_from
from judge.store.tables import Moment, submissions, verdicts

_column = submissions.c
# Start-up: `mljudge submit` asks only whether these have a row, and loads no more if they don't.
_plans = table("followed_plans", column("owner"))
_interviews = table("interviews", column("owner"), column("ends_at", Moment))


@dataclass(frozen=True)
class ProblemProgress:
    """An owner's Submits to one problem, summed up."""

    attempts: int
    last_attempt_at: datetime
    solved_at: datetime | None
    loop_free_at: datetime | None
    """When an accepted Submit first earned the mark."""


class History(StorePart):
    def pieces(
        self, owner: str, *, limit: int, **wanted: object
    ) -> Iterator[list[StoredSubmission]]:
        """Newest first, a megabyte or so at a time. `wanted` gives values for any columns."""
        own = select(_column.id, _column.created_at, _column.size).limit(limit)
        own = own.filter_by(owner=owner, kind="submit", **wanted)
        # Ids tell the true order of what was made here, whatever the clock said.
        made_here = own.filter_by(imported=False).order_by(_column.id.desc())
        imported = own.filter_by(imported=True)
        imported = imported.order_by(_column.created_at.desc(), _column.id.desc())
        both = [self._database.rows(query) for query in (made_here, imported)]
        pieces: dict[int, list[int]] = defaultdict(list)
        size = 0
        for row in islice(heapq.merge(*both, key=lambda row: row.created_at, reverse=True), limit):
            pieces[size // MB].append(row.id)
            size += row.size
        for ids in pieces.values():
            rows = self._database.rows(select(submissions).where(_column.id.in_(ids)))
            found = {row.id: submission_from(row) for row in rows}
            yield [found[each] for each in ids if each in found]

    def latest(self, owner: str, problem: str, **wanted: object) -> StoredSubmission | None:
        pieces = self.pieces(owner, limit=1, problem=problem, **wanted)
        return next((submission for piece in pieces for submission in piece), None)

    def accepted_code(self, owner: str, problem: str) -> str | None:
        """The code of the owner's latest accepted Submit."""
        latest = self.latest(owner, problem, verdict=Verdict.ACCEPTED)
        return latest.code if latest else None

    def best_score(self, owner: str, problem: Problem) -> float | None:
        """Of the owner's Submits to a lab. For any other problem, None."""
        if not problem.lab:
            return None
        best = func.max if problem.lab.higher_is_better else func.min
        query = select(best(_column.score)).filter_by(
            owner=owner, kind="submit", problem=problem.key
        )
        score: float | None = self._database.row(query)[0]
        return score

    def standings(self, owner: str) -> dict[str, ProblemProgress]:
        """By problem key, for each problem with a Submit."""
        is_accepted = _column.verdict == Verdict.ACCEPTED
        firsts = (
            func.min(case((condition, _column.created_at)))
            for condition in (is_accepted, is_accepted & _column.loop_free)
        )
        query = (
            select(_column.problem, func.count(), func.max(_column.created_at), *firsts)
            .where(_column.owner == owner, _column.kind == "submit")
            .group_by(_column.problem)
        )
        return {problem: ProblemProgress(*rest) for problem, *rest in self._database.rows(query)}

    def times(self, owner: str) -> list[datetime]:
        """When the owner made each Submit."""
        query = select(_column.created_at).where(_column.owner == owner, _column.kind == "submit")
        return self._database.column(query)

    def follows_a_plan(self, owner: str) -> bool:
        return bool(self._database.row(select(_plans).filter_by(owner=owner).limit(1)))

    def is_in_interview(self, owner: str, now: datetime) -> bool:
        running = select(_interviews).filter_by(owner=owner).where(_interviews.c.ends_at > now)
        return bool(self._database.row(running.limit(1)))

    def changes(self, ids: Collection[int]) -> dict[int, VerdictChange]:
        """For those of the submissions whose verdict has changed."""
        query = select(verdicts.c.submission, verdicts.c.judged_at, verdicts.c.verdict)
        query = query.where(verdicts.c.submission.in_(ids))
        rows = self._database.rows(query.order_by(verdicts.c.submission, verdicts.c.id))
        return {
            new.submission: VerdictChange(
                id=new.submission, at=new.judged_at, was=old.verdict, verdict=new.verdict
            )
            for old, new in pairwise(rows)
            if old.submission == new.submission and old.verdict != new.verdict
        }

    def news(self, owner: str, problem: str) -> VerdictChange | None:
        """The newest Submit whose verdict has changed since the owner last submitted to it."""
        judged_again = (
            select(_column.id)
            .filter_by(owner=owner, kind="submit", problem=problem)
            .join(verdicts)
            .group_by(_column.id)
            .having(func.count() > 1)
        )
        ids = self._database.column(judged_again.order_by(_column.id.desc()).limit(1000))
        if not (ids and (latest := self.latest(owner, problem))):
            return None
        changes = (each for each in self.changes(ids).values() if each.at > latest.created_at)
        return max(changes, key=lambda change: change.id, default=None)
