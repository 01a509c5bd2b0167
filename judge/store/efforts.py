"""What it took an owner to solve each problem, read from their Submits and the help they took."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from judge.models.result import Verdict
from judge.store.database import StorePart
from judge.store.tables import help_taken, submissions

_column = submissions.c
# Neither says anything of how well the learner knows the subject.
_NO_TRY = (Verdict.SYNTAX_ERROR, Verdict.JUDGE_ERROR)


class Effort(NamedTuple):
    solved_at: datetime
    failures: int
    """Submits before the first accepted one."""
    hints: int
    saw_reference: bool
    """Before it was solved."""


class Efforts(StorePart):
    def of(self, owner: str) -> dict[str, Effort]:
        """By key, for each problem that is solved."""
        own = (_column.owner == owner) & (_column.kind == "submit")
        first = select(_column.problem, func.min(_column.created_at).label("at"))
        first = first.where(own, _column.verdict == Verdict.ACCEPTED).group_by(_column.problem)
        solved = first.subquery()
        failures = select(func.count()).where(
            own,
            _column.problem == solved.c.problem,
            _column.created_at < solved.c.at,
            _column.verdict.not_in(_NO_TRY),
        )
        taken = help_taken.c
        query = select(solved, failures.scalar_subquery(), taken.hints, taken.revealed_at)
        query = query.outerjoin_from(
            solved, help_taken, (taken.owner == owner) & (taken.problem == solved.c.problem)
        )
        return {
            problem: Effort(at, failed, hints or 0, bool(revealed_at and revealed_at <= at))
            for problem, at, failed, hints, revealed_at in self._database.rows(query)
        }
