"""Code that was handed in, and the writes on its way to a verdict."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, Update, bindparam, exists, func, insert, select, update

from judge.errors import UserError
from judge.models.result import Result, Verdict
from judge.source import check_source
from judge.store import quotas
from judge.store.database import StorePart
from judge.store.owners import LOCAL_OWNER
from judge.store.tables import is_id, submissions, verdicts

SubmissionKind = Literal["run", "submit"]
"""A Run judges the examples. A Submit judges every case, and only it counts as history."""

AlongWith = Callable[[Connection, int], None]
"""Given the transaction and the submission's id, it does what must be committed with a write."""

Announce = Callable[[str, Connection, int], None]
"""The same for a verdict, whose JSON it is given first."""

# Verdicts are never refused, so code is let in only while there is room for several.
_ROOM_FOR_VERDICTS = 2 * quotas.MB

_column = submissions.c
IS_WAITING = _column.verdict.is_(None)
LATEST_VERDICT = (
    select(func.max(verdicts.c.id))
    .where(verdicts.c.submission == _column.id)
    .correlate(submissions)
    .scalar_subquery()
)
# Built once, since every Submit runs them.
_BY_RETRY_KEY = select(submissions).filter_by(owner=bindparam("owner"), retry_key=bindparam("key"))
_ADD = insert(submissions).returning(_column.id)
_IF_WAITING = select(submissions).where(_column.id == bindparam("id"), IS_WAITING)
_REVISE = (
    update(submissions)
    .where(_column.id == bindparam("submission"))
    .values(size=_column.size + bindparam("more"))
    .returning(_column.owner)
)
_SETTLE = _REVISE.where(IS_WAITING)
_POSTPONE = _SETTLE.where(~exists().where(verdicts.c.submission == _column.id))
_ADD_VERDICT = insert(verdicts)


@dataclass(frozen=True)
class StoredSubmission:
    id: int
    owner: str
    problem: str
    """The problem's `Summary.key`."""
    content_hash: str
    """The problem's version when the code was handed in."""
    kind: SubmissionKind
    code: str
    created_at: datetime
    retry_key: str | None = None
    imported: bool = False
    """It came from an archive, so its verdict and time are only the learner's word."""
    verdict: Verdict | None = None
    """None while it waits, as are `passed` and `total`."""
    passed: int | None = None
    total: int | None = None
    score: float | None = None
    bugs_left: int | None = None
    may_be_assigned: bool = field(default=True, compare=False)
    """Not stored. False if `add` found that no assignment with its problem had opened."""


class RetryKeyReused(UserError):
    def __init__(self) -> None:
        super().__init__("That retry key belongs to another submission. Send a new key.")


class Submissions(StorePart):
    def add(
        self,
        owner: str,
        problem: str,
        content_hash: str,
        code: str,
        kind: SubmissionKind,
        retry_key: str | None = None,
        along_with: AlongWith | None = None,
    ) -> StoredSubmission:
        """Store code to be judged. A retry key seen before gives the submission that it made.

        Raises `AttemptsUsedUp`, `QuotaExceeded`, `RetryKeyReused` or another `UserError`.
        """
        check_source(code)
        if retry_key is not None and not re.fullmatch(r"[!-~]{1,128}", retry_key):
            raise UserError("A retry key is 1 to 128 ASCII characters, without spaces.")
        now = datetime.now(UTC)
        new = StoredSubmission(0, owner, problem, content_hash, kind, code, now, retry_key)
        fields = {name: value for name, value in vars(new).items() if name in _column}
        del fields["id"]
        with self._database.write(owner) as connection:
            key = {"owner": owner, "key": retry_key}
            if retry_key and (row := connection.execute(_BY_RETRY_KEY, key).first()):
                if (row.problem, row.kind, row.code) != (problem, kind, code):
                    raise RetryKeyReused
                return submission_from(row)
            if kind == "submit" and owner != LOCAL_OWNER:
                from judge.store.marks import check_attempts  # noqa: PLC0415 (start-up)

                new = replace(new, may_be_assigned=check_attempts(connection, owner, problem, now))
            size = quotas.size_of(code)
            quotas.charge(connection, owner, size, to_come=_ROOM_FOR_VERDICTS)
            added = connection.execute(_ADD, fields | {"size": size}).scalar_one()
            if along_with:
                along_with(connection, added)
        return replace(new, id=added)

    def record(
        self,
        submission: StoredSubmission,
        result: Result,
        content_hash: str,
        announce: Announce | None = None,
    ) -> bool:
        """Give a submission its verdict. False, with nothing written, unless it was waiting."""
        with self._database.write(submission.owner) as connection, _marking(connection, submission):
            return _add_verdict(connection, _SETTLE, submission, result, content_hash, announce)

    def postpone(self, submission: StoredSubmission, excuse: Result) -> None:
        """Give it a `judge_error` to show meanwhile. It goes on waiting, and costs no attempt."""
        with self._database.write(submission.owner) as connection:
            _add_verdict(connection, _POSTPONE, submission, excuse, "")

    def revise(self, revisions: Collection[tuple[StoredSubmission, Result, str]], by: str) -> None:
        """Add each Result, with its problem's version, after the earlier ones. Times stay."""
        from judge.store.mark_changes import rejudging  # noqa: PLC0415 (start-up)

        problems = {submission.problem for submission, _, _ in revisions}
        with rejudging(self._database, problems, by) as connection:
            for revision in revisions:
                _add_verdict(connection, _REVISE, *revision)

    def get(self, owner: str, submission_id: int) -> StoredSubmission | None:
        """A Submit or a recent Run. None also if it is someone else's."""
        if not is_id(submission_id):
            return None
        row = self._database.row(select(submissions).filter_by(id=submission_id, owner=owner))
        return submission_from(row) if row else None

    def result(self, submission: StoredSubmission) -> Result | None:
        """The latest Result, if there is any."""
        query = select(verdicts.c.result).filter_by(submission=submission.id)
        row = self._database.row(query.order_by(verdicts.c.id.desc()).limit(1))
        return result_from(row.result) if row else None

    def if_waiting(self, submission_id: int) -> StoredSubmission | None:
        """Whoever owns it, for a guest may have signed up since handing it in."""
        row = self._database.row(_IF_WAITING, id=submission_id)
        return submission_from(row) if row else None

    def problems_waited_for(self) -> list[str]:
        return self._database.column(select(_column.problem).where(IS_WAITING).distinct())

    def waiting(
        self,
        problem: str,
        *,
        before: datetime,
        among: Collection[int] | None = None,
        limit: int | None = None,
    ) -> list[tuple[int, str]]:
        """The id and owner of what has no verdict, oldest first."""
        query = select(_column.id, _column.owner).where(IS_WAITING, _column.problem == problem)
        query = query.where(_column.created_at <= before).order_by(_column.id).limit(limit)
        if among is not None:
            query = query.where(_column.id.in_(among))
        return [(row.id, row.owner) for row in self._database.rows(query)]

    def settled(self, ids: Collection[int]) -> dict[int, Result | None]:
        """Those that no longer wait: each one's Result, or None if it has been deleted."""
        query = (
            select(_column.id, verdicts.c.result)
            .outerjoin(verdicts, ~IS_WAITING & (verdicts.c.id == LATEST_VERDICT))
            .where(_column.id.in_(ids))
        )
        stored = {row.id: row.result for row in self._database.rows(query)}
        results = {each: result_from(text) for each, text in stored.items() if text}
        return {each: results.get(each) for each in ids if each in results or each not in stored}

    def outdated(self, problem: str, content_hash: str) -> list[StoredSubmission]:
        """Submits that another version judged, or none could. Imported ones stay as they came."""
        query = (
            select(submissions)
            .join(verdicts, verdicts.c.id == LATEST_VERDICT)
            .where(_column.problem == problem, _column.kind == "submit", ~_column.imported)
            .where(
                (verdicts.c.content_hash != content_hash)
                | (verdicts.c.verdict == Verdict.JUDGE_ERROR)
            )
            .order_by(_column.id)
        )
        return [submission_from(row) for row in self._database.rows(query)]

    def counts_by_problem(self) -> dict[str, int]:
        """Of everyone's Submits that were made here."""
        query = select(_column.problem, func.count()).filter_by(kind="submit", imported=False)
        return {row[0]: row[1] for row in self._database.rows(query.group_by(_column.problem))}


def _marking(connection: Connection, submission: StoredSubmission) -> AbstractContextManager[None]:
    if submission.kind == "run" or submission.owner == LOCAL_OWNER:
        return nullcontext()
    from judge.store.mark_changes import recording_verdict  # noqa: PLC0415 (start-up)

    return recording_verdict(connection, submission.id, submission.problem)


def _add_verdict(
    connection: Connection,
    change: Update,
    submission: StoredSubmission,
    result: Result,
    content_hash: str,
    announce: Announce | None = None,
) -> bool:
    text = result_json(result)
    values: dict[str, object] = {"submission": submission.id, "more": len(text)}
    if change is not _POSTPONE:
        values |= {"verdict": result.verdict.value, "passed": result.passed, "total": result.total}
        values |= {"loop_free": result.loop_free, "score": result.score}
        values["bugs_left"] = result.bugs_left
    if (owner := connection.scalar(change, values)) is None:
        return False
    quotas.adjust(connection, owner, len(text))
    insert_verdict(connection, submission.id, content_hash, result.verdict, text, datetime.now(UTC))
    if announce:
        announce(text, connection, submission.id)
    return True


def insert_verdict(
    connection: Connection, submission: int, version: str, verdict: Verdict, text: str, at: datetime
) -> None:
    row = {"submission": submission, "content_hash": version, "verdict": verdict.value}
    connection.execute(_ADD_VERDICT, row | {"judged_at": at, "result": text})


def submission_from(row: Row[Any]) -> StoredSubmission:
    names = StoredSubmission.__dataclass_fields__
    fields = {name: getattr(row, name) for name in names if name != "may_be_assigned"}
    fields["verdict"] = row.verdict and Verdict(row.verdict)
    return StoredSubmission(**fields)


def result_json(result: Result) -> str:
    """Pydantic's own writer refuses half characters, which a learner's function can return."""
    return json.dumps(result.model_dump())


def result_from(stored: str) -> Result:
    """The inverse of `result_json`."""
    return Result.model_validate(json.loads(stored))
