"""An assignment, and the terms on which one learner has it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

State = Literal["upcoming", "open", "closed"]

DEFAULT_POINTS = 1.0


class PointScale(NamedTuple):
    """The lab's scores, or the numbers of bugs left, that earn no points and all of them."""

    zero_at: float
    full_at: float

    def share_at(self, measure: float) -> float:
        return min(1, max(0, (measure - self.zero_at) / (self.full_at - self.zero_at)))


@dataclass(frozen=True)
class AssignmentSettings:
    title: str
    problems: list[str]
    """Each one's `Summary.key`."""
    opens_at: datetime
    due_at: datetime
    max_attempts: int | None = None
    """Submits to each problem."""
    explain: bool | None = None
    """None leaves it to `References.may_explain`."""
    points: dict[str, float] = field(default_factory=dict)
    partial_credit: list[str] = field(default_factory=list)
    """The problems on which a Submit that is not accepted earns a share of the points."""
    late_hours: int = 0
    """For how long after a learner's due time their Submits still count."""
    late_penalty: float = 0
    """The percentage that a late Submit loses for each 24 hours begun."""
    hunts: dict[str, int] = field(default_factory=dict)
    """The number of bugs, for each problem in which every learner gets a hunt of their own."""
    scales: dict[str, PointScale] = field(default_factory=dict)
    """For labs and code with bugs, whose partial credit does not go by the cases passed."""


@dataclass(frozen=True, kw_only=True)
class Assignment(AssignmentSettings):
    id: int
    course: int
    ends_at: datetime
    """When it has closed for everyone, late work and extensions included."""
    deleted_at: datetime | None = None

    @property
    def state(self) -> State:
        return state_of(self.opens_at, self.ends_at)

    @property
    def total_points(self) -> float:
        return round(sum(self.points.values()), 2)


@dataclass(frozen=True)
class Extension:
    """For one learner's `place`, or else for a `section`."""

    id: int
    place: int | None
    section: str | None
    due_at: datetime | None
    extra_attempts: int
    granted_by: str
    granted_at: datetime


@dataclass(frozen=True)
class Terms:
    """An assignment's times and cap, with one learner's extensions."""

    opens_at: datetime
    due_at: datetime
    closes_at: datetime
    """The end of the time for late work."""
    max_attempts: int | None
    is_extended: bool
    practice: Sequence[tuple[datetime, datetime]]
    """The spans in which it was closed for the learner, before its times were changed."""

    @property
    def state(self) -> State:
        return state_of(self.opens_at, self.closes_at)

    @property
    def is_overdue(self) -> bool:
        return datetime.now(UTC) > self.due_at


def terms_of(
    assignment: Assignment,
    extensions: Sequence[Extension] = (),
    practice: Sequence[tuple[datetime, datetime]] = (),
) -> Terms:
    """Of a learner's own extension and their section's, the later time holds and attempts add."""
    due_at = max([assignment.due_at, *(each.due_at for each in extensions if each.due_at)])
    cap = assignment.max_attempts
    return Terms(
        opens_at=assignment.opens_at,
        due_at=due_at,
        closes_at=due_at + timedelta(hours=assignment.late_hours),
        max_attempts=cap and cap + sum(each.extra_attempts for each in extensions),
        is_extended=due_at > assignment.due_at,
        practice=practice,
    )


def state_of(opens_at: datetime, closes_at: datetime) -> State:
    now = datetime.now(UTC)
    return "upcoming" if now < opens_at else "open" if now <= closes_at else "closed"
