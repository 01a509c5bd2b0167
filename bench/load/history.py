"""Fills a store with judged submissions, far faster than judging could."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

from sqlalchemy import delete, func, insert, literal, select

from judge.catalog.catalog import Catalog
from judge.models.result import Result, Verdict
from judge.store.quotas import charge
from judge.store.store import Store
from judge.store.submissions import result_json
from judge.store.tables import submissions, verdicts
from tests.hosting.softmax import RIGHT

_OTHER_OWNERS = 5000
_ROWS_AT_ONCE = 10_000


def add_history(store: Store, owner: str, *, own: int, total: int) -> None:
    """Replace all submissions. The owner's lie evenly among the others', over the last year."""
    problems = cycle([summary.key for summary in Catalog().summaries()])
    others = [f"other-{number}" for number in range(min(_OTHER_OWNERS, total // 10))]
    result = Result(verdict=Verdict.ACCEPTED, passed=1, total=1, cases=[])
    alike = {"kind": "submit", "content_hash": "", "code": RIGHT, "imported": False}
    alike |= result.model_dump(include={"verdict", "passed", "total"})
    now, step, stride = datetime.now(UTC), timedelta(days=365) / total, total // own
    own_problems = cycle([summary.key for summary in Catalog().summaries()])

    def row(number: int) -> dict[str, object]:
        is_own = number % stride == 0
        return alike | {
            "owner": owner if is_own else others[number % len(others)],
            "problem": next(own_problems if is_own else problems),
            "created_at": now - (total - number) * step,
        }

    with store.database.write() as connection:
        connection.execute(delete(submissions))
        for each in (owner, *others):
            charge(connection, each, 0)
    for start in range(0, total, _ROWS_AT_ONCE):
        with store.database.write() as connection:
            last = connection.scalar(select(func.max(submissions.c.id))) or 0
            rows = [row(number) for number in range(start, min(total, start + _ROWS_AT_ONCE))]
            connection.execute(insert(submissions), rows)
            column = submissions.c
            copied = [column.id, column.content_hash, column.verdict, column.created_at]
            added = select(*copied, literal(result_json(result))).where(column.id > last)
            names = ["submission", "content_hash", "verdict", "judged_at", "result"]
            connection.execute(insert(verdicts).from_select(names, added))
