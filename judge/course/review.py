"""Submissions as an instructor reads them: one learner's, and the mistakes of a whole class."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import RowMapping, select

from judge.course.marks import Marks
from judge.result import Result, Verdict
from judge.store.store import Store
from judge.store.submissions import Submission, result_from, submission_from
from judge.store.tables import submissions, verdicts

_IDS_AT_ONCE = 500


@dataclass(frozen=True)
class Judgement:
    content_hash: str
    judged_at: datetime
    result: Result


@dataclass(frozen=True)
class Mistake:
    problem: str
    diagnosis: str
    learners: int
    unsolved: int
    """How many of those learners have not solved the problem."""


def submits_of(
    store: Store, owner: str, problem: str | None, *, skip: int, limit: int
) -> list[tuple[Submission, list[Judgement]]]:
    """Newest first, each with its verdicts from the first to the one that stands."""
    query = select(submissions).filter_by(owner=owner, kind="submit", imported=False)
    if problem is not None:
        query = query.filter_by(problem=problem)
    query = query.order_by(submissions.c.created_at.desc(), submissions.c.id.desc())
    with store.database.read() as connection:
        rows = connection.execute(query.offset(skip).limit(limit)).all()
    judgements = defaultdict(list)
    for each in _verdicts(store, [row.id for row in rows]):
        result = result_from(each["result"])
        judgement = Judgement(each["content_hash"], each["judged_at"], result)
        judgements[each["submission"]].append(judgement)
    return [(submission_from(row._asdict()), judgements[row.id]) for row in rows]


def commonest_mistakes(store: Store, marks: Marks, limit: int = 10) -> list[Mistake]:
    """By how many learners made each, so one who repeats a mistake counts once."""
    failed = {
        attempt.id: place
        for place, mark in marks.items()
        for attempt in mark.counted
        if attempt.verdict is not Verdict.ACCEPTED
    }
    stored = _verdicts(store, list(failed))
    latest = {each["submission"]: json.loads(each["result"])["diagnosis"] for each in stored}
    made_by = defaultdict(set)
    for submission_id, diagnosis in latest.items():
        if diagnosis:
            owner, problem = failed[submission_id]
            made_by[problem, diagnosis].add(owner)
    mistakes = [
        Mistake(
            problem,
            diagnosis,
            learners=len(owners),
            unsolved=sum(not marks[owner, problem].is_solved for owner in owners),
        )
        for (problem, diagnosis), owners in made_by.items()
    ]
    return sorted(mistakes, key=lambda each: (-each.learners, each.problem, each.diagnosis))[:limit]


def _verdicts(store: Store, ids: Sequence[int]) -> Iterator[RowMapping]:
    """Each submission's, oldest first."""
    for start in range(0, len(ids), _IDS_AT_ONCE):
        query = select(verdicts).where(verdicts.c.submission.in_(ids[start : start + _IDS_AT_ONCE]))
        with store.database.read() as connection:
            rows = connection.execute(query.order_by(verdicts.c.id)).mappings().all()
        yield from rows
