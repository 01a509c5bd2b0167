"""Code that was handed in, and its verdicts."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, case, delete, func, insert, select, update

from judge.errors import UserError
from judge.problem import Problem
from judge.result import Result, Verdict
from judge.source import check_source
from judge.store.database import Database
from judge.store.owners import enrol
from judge.store.tables import submissions, verdicts

Kind = Literal["run", "submit"]
"""A Run judges the examples. A Submit judges every case, and only it counts as history."""

RUNS_KEPT_FOR = timedelta(hours=1)

_column = submissions.c
_SET_FIRST_VERDICT = update(submissions).where(
    _column.id == bindparam("submission"), _column.verdict.is_(None)
)
_BY_RETRY_KEY = select(submissions).where(
    _column.owner == bindparam("owner"), _column.retry_key == bindparam("retry_key")
)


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


class Submissions:
    """Only `judge.desk.Desk` adds and records. Anyone may read."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, owner: str, problem: Problem, code: str, kind: Kind, retry_key: str | None = None
    ) -> Submission:
        """Store code to be judged. A retry key seen before gives the submission that it made."""
        check_source(code)
        if retry_key is not None and not re.fullmatch(r"[!-~]{1,128}", retry_key):
            raise UserError("A retry key is 1 to 128 ASCII characters, without spaces.")
        values: dict[str, Any] = {
            "owner": owner,
            "problem": problem.key,
            "content_hash": problem.content_hash,
            "kind": kind,
            "code": code,
            "created_at": datetime.now(UTC),
            "retry_key": retry_key,
            "imported": False,
        }
        with self._database.write() as connection:
            if retry_key and (earlier := connection.execute(_BY_RETRY_KEY, values).first()):
                if (earlier.problem, earlier.kind, earlier.code) != (problem.key, kind, code):
                    raise RetryKeyReused
                return _submission(earlier)
            enrol(connection, owner)
            if kind == "run":
                _forget_old_runs(connection, owner)
            return Submission(id=insert_submission(connection, values), **values)

    def record(self, submission_id: int, result: Result, content_hash: str) -> Result:
        """Give a submission its verdict. If it has one already, that one stands and is returned."""
        with self._database.write() as connection:
            if record_verdict(connection, submission_id, result, content_hash, datetime.now(UTC)):
                return result
            return _latest_result(connection, submission_id) or result

    def get(self, owner: str, submission_id: int) -> Submission | None:
        """A Submit or a recent Run. None also if it is someone else's."""
        if not 0 < submission_id < 2**63:
            return None
        query = select(submissions).where(_column.id == submission_id, _column.owner == owner)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return _submission(row) if row else None

    def result(self, submission: Submission) -> Result | None:
        """The whole Result, or None while the submission waits."""
        with self._database.read() as connection:
            return _latest_result(connection, submission.id)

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
            return [_submission(row) for row in connection.execute(query)]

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

    def unjudged(self) -> list[Submission]:
        """Everyone's submissions that have no verdict, oldest first."""
        query = select(submissions).where(_column.verdict.is_(None)).order_by(_column.id)
        with self._database.read() as connection:
            return [_submission(row) for row in connection.execute(query)]


def insert_submission(connection: Connection, values: dict[str, Any]) -> int:
    added: Any = connection.execute(insert(submissions), values).inserted_primary_key
    return int(added.id)


def record_verdict(
    connection: Connection, submission_id: int, result: Result, content_hash: str, at: datetime
) -> bool:
    """False, with nothing written, if the submission has a verdict already."""
    shared = {"submission": submission_id, "verdict": result.verdict}
    score = {"passed": result.passed, "total": result.total}
    if connection.execute(_SET_FIRST_VERDICT, shared | score).rowcount == 0:
        return False
    details = {"content_hash": content_hash, "judged_at": at, "result": result_json(result)}
    connection.execute(insert(verdicts), shared | details)
    return True


def result_json(result: Result) -> str:
    """Pydantic's own writer refuses half characters, which a learner's function can return."""
    return json.dumps(result.model_dump())


def _latest_result(connection: Connection, submission_id: int) -> Result | None:
    query = select(verdicts.c.result).where(verdicts.c.submission == submission_id)
    stored = connection.scalar(query.order_by(verdicts.c.id.desc()).limit(1))
    return Result.model_validate(json.loads(stored)) if stored else None


def _forget_old_runs(connection: Connection, owner: str) -> None:
    connection.execute(
        delete(submissions).where(
            _column.owner == owner,
            _column.kind == "run",
            _column.created_at < datetime.now(UTC) - RUNS_KEPT_FOR,
        )
    )


def _submission(row: Row[Any]) -> Submission:
    fields = row._asdict()
    fields["verdict"] = row.verdict and Verdict(row.verdict)
    return Submission(**fields)
