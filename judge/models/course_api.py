"""The replies of the routes for courses."""

from datetime import datetime
from typing import Literal

from judge.models.api import SubmissionScore
from judge.models.assignment import State
from judge.models.public import Reply


class AssignedProblem(Reply):
    key: str
    bugs: int
    """If not 0, it is set as a hunt with so many."""
    hunt: str | None
    """The key of the learner's own, once they have begun it."""
    attempts: int
    attempts_left: int | None
    best: SubmissionScore | None
    points: float
    out_of: float
    days_late: int
    explanation: list[str]


class Coursework(Reply):
    """An assignment, as it stands for one learner. Its times and cap include their extensions."""

    id: int
    course: int
    title: str
    opens_at: datetime
    due_at: datetime
    closes_at: datetime
    max_attempts: int | None
    late_penalty: float
    state: State
    points: float
    problems: list[AssignedProblem]


class Membership(Reply):
    """A course, and one's own place in it."""

    id: int
    title: str
    archived: bool
    role: Literal["learner", "assistant", "instructor"]
    status: Literal["enrolled", "waiting", "removed"]
    section: str


class Person(Reply):
    id: int
    role: Literal["learner", "assistant", "instructor"]
    status: Literal["enrolled", "waiting", "removed"]
    has_joined: bool
    has_link: bool
    username: str
    name: str
    section: str
    student_id: str
    canvas_id: str
    login: str
    email: str


class JoinLink(Reply):
    id: int
    name: str
    email: str
    url: str


class JoinLinks(Reply):
    links: list[JoinLink]
    csv: str
    """The same, for a mail merge."""


class GradebookRow(Reply):
    person: Person
    points: float
    assignments: list[Coursework]


class GradebookPage(Reply):
    page: int
    pages: int
    matches: int
    rows: list[GradebookRow]


class UnlistedProblems(Reply):
    problems: list[str]
