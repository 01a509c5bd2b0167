"""Code that was handed in, and the two writes on its way to a verdict.

These writes are plain SQL, where the rest of the store is SQLAlchemy Core, because importing
SQLAlchemy would nearly double the time that `mljudge submit` takes.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from judge.errors import UserError
from judge.problem import Problem
from judge.result import Result, Verdict
from judge.source import check_source
from judge.store.database import Database, Plain, stored_time
from judge.store.owners import ACCOUNT_PREFIX, ENROL

Kind = Literal["run", "submit"]
"""A Run judges the examples. A Submit judges every case, and only it counts as history."""

AlongWith = Callable[[Plain, int], None]
"""Given the transaction and the submission's id, it does what must be committed with a write."""

RUNS_KEPT_FOR = timedelta(hours=1)

_BY_RETRY_KEY = "SELECT * FROM submissions WHERE owner = :owner AND retry_key = :retry_key"
_FORGET_RUNS = (
    "DELETE FROM submissions WHERE owner = :owner AND kind = 'run' AND created_at < :before"
)
_ADD = """
    INSERT INTO submissions
        (owner, problem, content_hash, kind, code, created_at, retry_key, imported)
    VALUES (:owner, :problem, :content_hash, :kind, :code, :created_at, :retry_key, FALSE)
"""
# The open assignment that leaves a learner the most attempts. `judge.course.marks` counts alike.
_ATTEMPTS_LEFT = """
    SELECT title, max_attempts - (
        SELECT count(*) FROM submissions
        WHERE owner = :owner AND kind = 'submit' AND problem = :problem AND created_at >= opens_at
            AND NOT imported AND NOT EXISTS (
                SELECT 1 FROM verdicts
                WHERE submission = submissions.id AND verdicts.verdict = 'judge_error'
            )
    ) AS attempts_left
    FROM assignments JOIN assigned_problems ON assignment = id
    WHERE problem = :problem AND :created_at BETWEEN opens_at AND due_at
        AND NOT (SELECT is_instructor FROM accounts WHERE accounts.id = :owner)
    ORDER BY attempts_left DESC NULLS FIRST LIMIT 1
"""
_SET_FIRST_VERDICT = """
    UPDATE submissions SET verdict = :verdict, passed = :passed, total = :total
    WHERE id = :submission AND verdict IS NULL
"""
_ADD_VERDICT = """
    INSERT INTO verdicts (submission, content_hash, verdict, judged_at, result)
    VALUES (:submission, :content_hash, :verdict, :judged_at, :result)
"""


@dataclass(frozen=True)
class Submission:
    id: int
    owner: str
    problem: str
    """The problem's `Summary.key`."""
    content_hash: str
    """The problem's version when the code was handed in."""
    kind: Kind
    code: str
    created_at: datetime
    retry_key: str | None = None
    imported: bool = False
    """It came from an archive, so its verdict and time are only the learner's word."""
    verdict: Verdict | None = None
    """None until it is judged, as are `passed` and `total`."""
    passed: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Standing:
    """An owner's Submits to one problem, summed up."""

    attempts: int
    last_attempt_at: datetime
    solved_at: datetime | None


class RetryKeyReused(UserError):
    def __init__(self) -> None:
        super().__init__("That retry key belongs to another submission. Send a new key.")


class AttemptsUsedUp(UserError):
    def __init__(self, assignment: str) -> None:
        super().__init__(
            f"You have used all of your attempts at this problem in “{assignment}”. "
            "Run still works, and Submit will again after the due time."
        )


class Ledger:
    """Only a desk adds, and only a desk or a worker records."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        owner: str,
        problem: Problem,
        code: str,
        kind: Kind,
        retry_key: str | None = None,
        along_with: AlongWith | None = None,
    ) -> Submission:
        """Store code to be judged. A retry key seen before gives the submission that it made."""
        check_source(code)
        if retry_key is not None and not re.fullmatch(r"[!-~]{1,128}", retry_key):
            raise UserError("A retry key is 1 to 128 ASCII characters, without spaces.")
        now = datetime.now(UTC)
        values: dict[str, Any] = {
            "owner": owner,
            "problem": problem.key,
            "content_hash": problem.content_hash,
            "kind": kind,
            "code": self._database.stored_code(code),
            "created_at": stored_time(now),
            "retry_key": retry_key,
        }
        with self._database.plain_write(owner) as transaction:
            if retry_key and (row := transaction.first(_BY_RETRY_KEY, values)):
                if any(row[field] != values[field] for field in ("problem", "kind", "code")):
                    raise RetryKeyReused
                created_at = datetime.fromisoformat(str(row["created_at"])).replace(tzinfo=UTC)
                return submission_from({**row, "created_at": created_at, "code": code})
            if kind == "submit" and owner.startswith(ACCOUNT_PREFIX):
                _check_attempts(transaction, values)
            transaction.run(ENROL, values)
            if kind == "run":
                before = stored_time(now - RUNS_KEPT_FOR)
                transaction.run(_FORGET_RUNS, {"owner": owner, "before": before})
            added = transaction.insert(_ADD, values)
            if along_with:
                along_with(transaction, added)
        return submission_from({**values, "id": added, "created_at": now, "code": code})

    def record(
        self,
        submission_id: int,
        result: Result,
        content_hash: str,
        along_with: AlongWith | None = None,
    ) -> bool:
        """Give a submission its verdict. False, with nothing written, if it has one already."""
        values = {
            "submission": submission_id,
            "content_hash": content_hash,
            "verdict": result.verdict.value,
            "passed": result.passed,
            "total": result.total,
            "judged_at": stored_time(datetime.now(UTC)),
            "result": result_json(result),
        }
        with self._database.plain_write() as transaction:
            is_first = transaction.run(_SET_FIRST_VERDICT, values) == 1
            if is_first:
                transaction.run(_ADD_VERDICT, values)
                if along_with:
                    along_with(transaction, submission_id)
        return is_first


def _check_attempts(transaction: Plain, values: dict[str, Any]) -> None:
    row = transaction.first(_ATTEMPTS_LEFT, values)
    if row and row["attempts_left"] is not None and row["attempts_left"] <= 0:
        raise AttemptsUsedUp(row["title"])


def submission_from(row: dict[str, Any]) -> Submission:
    fields = {**row, "verdict": row.get("verdict") and Verdict(row["verdict"])}
    return Submission(**fields)


def result_json(result: Result) -> str:
    """Pydantic's own writer refuses half characters, which a learner's function can return."""
    return json.dumps(result.model_dump())


def result_from(stored: str) -> Result:
    """The inverse of `result_json`."""
    return Result.model_validate(json.loads(stored))
