"""Reading assignments, with their problems."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select

from judge.models.assignment import Assignment, PointScale
from judge.store.people_tables import assigned_problems, assignments, extensions

IS_LIVE = assignments.c.deleted_at.is_(None)
EXTENDED_TO = (
    select(func.max(extensions.c.due_at))
    .where(extensions.c.assignment == assignments.c.id)
    .scalar_subquery()
    .label("extended_to")
)

_item = assigned_problems.c
_ALL = (
    select(assignments, assigned_problems, EXTENDED_TO)
    .join_from(assignments, assigned_problems)
    .order_by(assignments.c.due_at, assignments.c.id, _item.position)
)
_with_it = assigned_problems.alias()
# Built once, since every Submit runs it.
_OPENED_WITH = _ALL.where(
    IS_LIVE,
    assignments.c.opens_at <= bindparam("by"),
    assignments.c.id.in_(select(_with_it.c.assignment).filter_by(problem=bindparam("problem"))),
)


def assignments_where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Assignment]:
    """By due time. Deleted ones too, unless a condition is `IS_LIVE`."""
    return _assignments(connection.execute(_ALL.where(*conditions)))


def opened_with(connection: Connection, problem: str, by: datetime) -> list[Assignment]:
    """Those of any course that have the problem and had opened by then."""
    return _assignments(connection.execute(_OPENED_WITH, {"problem": problem, "by": by}))


def end_of(due_at: datetime, extended_to: datetime | None, late_hours: int) -> datetime:
    return max(due_at, extended_to or due_at) + timedelta(hours=late_hours)


def _assignments(rows: Iterable[Row[Any]]) -> list[Assignment]:
    return [_assignment(list(items)) for _, items in groupby(rows, attrgetter("id"))]


def _assignment(items: list[Row[Any]]) -> Assignment:
    first = items[0]
    return Assignment(
        **{column.name: getattr(first, column.name) for column in assignments.c},
        ends_at=end_of(first.due_at, first.extended_to, first.late_hours),
        problems=[item.problem for item in items],
        points={item.problem: item.points for item in items},
        partial_credit=[item.problem for item in items if item.partial_credit],
        hunts={item.problem: item.bugs for item in items if item.bugs},
        scales={
            i.problem: PointScale(i.zero_at, i.full_at) for i in items if i.zero_at is not None
        },
    )
