"""An owner's work on its way into and out of an archive, a few rows to a connection."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Column, Connection, Select, bindparam, func, insert, literal, select

from judge.errors import UserError
from judge.store import quotas
from judge.store.archive_rows import (
    ArchivedDismissal,
    ArchivedDraft,
    ArchivedHelp,
    ArchivedInterview,
    ArchivedPlan,
    ArchivedRow,
    ArchivedSubmission,
)
from judge.store.database import Database
from judge.store.dismissals import add_dismissal, is_dismissed
from judge.store.drafts import add_draft
from judge.store.help import HelpTaken, add_help
from judge.store.interviews import StoredInterview, add_interview
from judge.store.plans import FollowedPlan, add_plan
from judge.store.study_tables import dismissed_rounds, followed_plans, interviews
from judge.store.submissions import LATEST_VERDICT, insert_verdict
from judge.store.tables import drafts, help_taken, owners, set_aside_drafts, submissions, verdicts

ImportOutcome = Literal["added", "set_aside", "known"]
TrueTime = Callable[[datetime], datetime]
"""Given the time of each Submit in turn, which may be by a wrong clock."""

_KEYS_AT_ONCE = 2000
_PAGE_BYTES = 2**17
_column = submissions.c


class OwnerGone(UserError):
    def __init__(self) -> None:
        super().__init__(
            "The import stopped part of the way, because your work moved to an account or was "
            "deleted meanwhile. Import the file again: what has arrived is skipped."
        )


def submits_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    """In the order that they were stored, each with its latest result as JSON, or None."""
    keys = select(_column.id, _column.size).filter_by(owner=owner, kind="submit")
    shown = (_column.problem, _column.content_hash, _column.created_at, _column.code)
    rows = select(*shown, verdicts.c.result)
    rows = rows.outerjoin_from(submissions, verdicts, verdicts.c.id == LATEST_VERDICT)
    return _paged(database, _column.id, keys, rows)


def drafts_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    """Those that were set aside come last, so that an import sets them aside too."""
    for table, key in ((drafts, drafts.c.problem), (set_aside_drafts, set_aside_drafts.c.id)):
        keys = select(key, func.length(table.c.code)).filter_by(owner=owner)
        rows = select(table.c.problem, table.c.saved_at, table.c.code).filter_by(owner=owner)
        yield from _paged(database, key, keys, rows)


def help_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    return _small_rows(database, owner, help_taken.c.problem)


def plans_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    return _small_rows(database, owner, followed_plans.c.plan)


def dismissals_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    return _small_rows(database, owner, dismissed_rounds.c.problem)


def interviews_of(database: Database, owner: str) -> Iterator[dict[str, Any]]:
    return _small_rows(database, owner, interviews.c.id)


def _small_rows(database: Database, owner: str, key: Column[Any]) -> Iterator[dict[str, Any]]:
    """Of that key's table, with every column but the owner."""
    keys = select(key, literal(0)).filter_by(owner=owner)
    rows = select(*(each for each in key.table.c if each.name != "owner")).filter_by(owner=owner)
    return _paged(database, key, keys, rows)


def _paged(
    database: Database, key: Column[Any], keys: Select[Any, Any], rows: Select[Any]
) -> Iterator[dict[str, Any]]:
    """`keys` gives each row's key and size, by which `rows` are fetched a small page at a time."""
    remaining = keys = keys.order_by(key).limit(_KEYS_AT_ONCE)
    while sizes := database.rows(remaining):
        page, page_bytes = [], 0
        for each, size in sizes:
            page.append(each)
            page_bytes += max(size, quotas.ROW_BYTES)
            if page_bytes >= _PAGE_BYTES or each == sizes[-1][0]:
                found = database.rows(rows.where(key.in_(page)).order_by(key))
                yield from (row._asdict() for row in found)
                page, page_bytes = [], 0
        remaining = keys.where(key > sizes[-1][0])


def count_drafts(database: Database, owner: str) -> Counter[str]:
    """Of those set aside, by problem."""
    query = select(set_aside_drafts.c.problem, func.count()).filter_by(owner=owner)
    return Counter({row[0]: row[1] for row in database.rows(query.group_by("problem"))})


def new_among(database: Database, owner: str, rows: Sequence[ArchivedRow]) -> list[ArchivedRow]:
    with database.read() as connection:
        return [row for row in rows if not _has(connection, owner, row)]


def add_rows(
    database: Database,
    owner: str,
    rows: Sequence[ArchivedRow],
    true_time: TrueTime,
    *,
    resumes: bool,
) -> list[ImportOutcome]:
    """In one transaction. If it `resumes` an import, the owner must still be there."""
    with database.write(owner) as connection:
        if resumes and not connection.scalar(select(owners.c.id).filter_by(id=owner)):
            raise OwnerGone
        return [_add(connection, owner, row, true_time) for row in rows]


# Built once, since an import runs them for every row.
_OWN: dict[str, Any] = {"owner": bindparam("owner"), "problem": bindparam("problem")}
_IMPORTED_BEFORE = select(_column.id).filter_by(owner=_OWN["owner"], retry_key=bindparam("key"))
# Only a made-up file has many at one instant, and their fingerprints find those.
_AT_THAT_TIME = (
    select(_column.code == bindparam("code"))
    .filter_by(**_OWN, kind="submit", created_at=bindparam("time"))
    .limit(10)
)
_SAME_DRAFT = [
    select(table.c.problem).filter_by(**_OWN, code=bindparam("code"))
    for table in (drafts, set_aside_drafts)
]
_ANY_HELP = select(help_taken.c.problem).filter_by(**_OWN)
_SAME_PLAN = select(followed_plans.c.plan).filter_by(owner=_OWN["owner"], plan=bindparam("plan"))
_SAME_INTERVIEW = select(interviews.c.id).filter_by(owner=_OWN["owner"], id=bindparam("id"))
_ADD_SUBMISSION = insert(submissions).returning(_column.id)


def _has(connection: Connection, owner: str, row: ArchivedRow) -> bool:
    if isinstance(row, ArchivedPlan):
        return connection.scalar(_SAME_PLAN, {"owner": owner, "plan": row.plan}) is not None
    values: dict[str, object] = {"owner": owner, "problem": row.problem}
    match row:
        case ArchivedInterview():
            return connection.scalar(_SAME_INTERVIEW, {"owner": owner, "id": row.id}) is not None
        case ArchivedDismissal():
            return is_dismissed(connection, owner, row.problem)
        case ArchivedHelp():
            return connection.scalar(_ANY_HELP, values) is not None
        case ArchivedDraft():
            values["code"] = row.code
            return any(connection.scalar(query, values) for query in _SAME_DRAFT)
        case ArchivedSubmission():
            values |= {"key": row.retry_key, "time": row.created_at, "code": row.code}
            if connection.scalar(_IMPORTED_BEFORE, values):
                return True
            return any(connection.scalars(_AT_THAT_TIME, values).all())


def _add(
    connection: Connection, owner: str, row: ArchivedRow, true_time: TrueTime
) -> ImportOutcome:
    now = datetime.now(UTC)
    match row:
        case ArchivedPlan() | ArchivedDismissal() | ArchivedInterview() if _has(
            connection, owner, row
        ):
            return "known"
        case ArchivedPlan():
            times = min(row.followed_at, now), min(row.chosen_at, now)
            add_plan(connection, owner, FollowedPlan(row.plan, *times, row.start, row.ready_by))
        case ArchivedDismissal():
            add_dismissal(connection, owner, row.problem)
        case ArchivedInterview():  # It has ended, whatever the file says.
            times = min(row.started_at, now), min(row.ends_at, now)
            drawn = StoredInterview(row.id, *times, row.minutes, row.problem, row.hunt)
            add_interview(connection, owner, drawn)
        case ArchivedHelp():
            revealed_at = row.revealed_at and min(row.revealed_at, now)
            add_help(connection, owner, row.problem, HelpTaken(row.hints, revealed_at))
        case ArchivedDraft():
            return add_draft(connection, owner, row.problem, row.code, min(row.saved_at, now))
        case ArchivedSubmission():
            time = true_time(row.created_at)
            if _has(connection, owner, row):
                return "known"
            _add_submit(connection, owner, row, time)
    return "added"


def _add_submit(
    connection: Connection, owner: str, row: ArchivedSubmission, time: datetime
) -> None:
    quotas.charge(connection, owner, row.size)
    copied = ("problem", "content_hash", "code", "retry_key", "size")
    submission = {name: getattr(row, name) for name in copied}
    submission |= row.result.model_dump(
        include={"verdict", "passed", "total", "loop_free", "score"}
    )
    submission["bugs_left"] = row.result.bugs_left
    submission |= {"owner": owner, "kind": "submit", "imported": True, "created_at": time}
    added = connection.execute(_ADD_SUBMISSION, submission).scalar_one()
    insert_verdict(connection, added, row.content_hash, row.result.verdict, row.result_text, time)
