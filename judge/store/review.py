"""Other people's Submits, as instructors and the leaderboard read them. None is imported."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, func, literal, select

from judge.models.assignment import Assignment
from judge.models.hunt import HUNT_MARK
from judge.models.result import Result, Verdict
from judge.store.database import StorePart
from judge.store.people_tables import accounts, assigned_problems, assignments
from judge.store.submissions import LATEST_VERDICT, StoredSubmission, result_from, submission_from
from judge.store.tables import submissions, verdicts

LEADERBOARD_LENGTH = 100
_RESULTS_AT_ONCE = 100

_column = submissions.c


@dataclass(frozen=True)
class StoredVerdict:
    content_hash: str
    judged_at: datetime
    result: Result


@dataclass(frozen=True)
class LeaderboardRow:
    rank: int
    """Those who have solved as many share it."""
    name: str
    solved: int


class Review(StorePart):
    def submits_of(
        self,
        owner: str,
        problem: str | None,
        *,
        within: Sequence[Assignment] | None,
        skip: int,
        limit: int,
    ) -> list[tuple[StoredSubmission, list[StoredVerdict]]]:
        """Newest first, each with its verdicts from the first to the one that stands.

        Given assignments, only those to their problems since they opened.
        """
        query = select(submissions).filter_by(owner=owner, kind="submit", imported=False)
        if problem is not None:
            query = query.where(_is_or_is_hunt_in(literal(problem)))
        if within is not None:
            item, since = assigned_problems.c, assignments.c.opens_at <= _column.created_at
            assigned = select(item.problem).join(assignments).where(_is_or_is_hunt_in(item.problem))
            theirs = item.assignment.in_([each.id for each in within])
            query = query.where(assigned.where(theirs, since).exists())
        query = query.order_by(_column.id.desc()).offset(skip).limit(limit)
        judgements = defaultdict(list)
        with self._database.read() as connection:
            found = [submission_from(row) for row in connection.execute(query)]
            judged = select(verdicts).where(verdicts.c.submission.in_([each.id for each in found]))
            for row in connection.execute(judged.order_by(verdicts.c.id)):
                judgement = StoredVerdict(row.content_hash, row.judged_at, result_from(row.result))
                judgements[row.submission].append(judgement)
        return [(each, judgements[each.id]) for each in found]

    def diagnoses(self, ids: Sequence[int]) -> Iterator[tuple[int, str]]:
        """Of those of the submissions whose Result has one."""
        query = select(_column.id, verdicts.c.result).join(
            verdicts, verdicts.c.id == LATEST_VERDICT
        )
        for start in range(0, len(ids), _RESULTS_AT_ONCE):
            some = query.where(_column.id.in_(ids[start : start + _RESULTS_AT_ONCE]))
            for row in self._database.rows(some):
                if diagnosis := json.loads(row.result)["diagnosis"]:
                    yield row.id, diagnosis

    def leaderboard(self, problems: Collection[str]) -> list[LeaderboardRow]:
        """Those who chose to be listed, by how many of the problems they have solved."""
        solved = func.count(_column.problem.distinct())
        query = (
            select(func.rank().over(order_by=solved.desc()), accounts.c.name, solved)
            .join_from(accounts, submissions, accounts.c.id == _column.owner)
            .where(accounts.c.on_leaderboard, _column.kind == "submit", ~_column.imported)
            .where(_column.verdict == Verdict.ACCEPTED, _column.problem.in_(problems))
            .group_by(accounts.c.name)
            .order_by(solved.desc(), accounts.c.name)
            .limit(LEADERBOARD_LENGTH)
        )
        return [LeaderboardRow(*row) for row in self._database.rows(query)]


def _is_or_is_hunt_in(problem: ColumnElement[str]) -> ColumnElement[bool]:
    start = problem + HUNT_MARK
    is_hunt = func.substr(_column.problem, 1, func.length(start)) == start
    return (_column.problem == problem) | is_hunt
