"""What leaves the judge: the routes' replies, the pages' data, and what a client reads."""

from datetime import date, datetime
from typing import Annotated, ClassVar, Literal

from pydantic import PlainSerializer

from judge.models.library import Library
from judge.models.planted import Bug
from judge.models.public import AssignmentCredit, PublicSummary, Reply, Status, Task, VerdictChange
from judge.models.result import Result, Verdict

Access = Literal["open", "on_request", "closed"]
Day = Annotated[date, PlainSerializer(date.isoformat, return_type=str)]


class Error(Reply):
    error: str


class BrokenProblemError(Error):
    key: str
    faults: list[str]


class InInterviewError(Error):
    interview: str
    key: str | None


class SiteInfo(Reply):
    packs: list[str]
    faults: list[str]
    """In the problems' files."""
    is_guest: bool


class ListedProblem(PublicSummary):
    address: str
    """The shortest lasting name that finds it."""
    url: str
    status: Status
    loop_free: bool = False
    """Whether the learner has that mark."""


class Code(Reply):
    code: str


class JoinedCode(Code):
    notice: str


class Revision(Reply):
    revision: int


class SavedCode(Code, Revision):
    pass


class StaleDraftError(Error):
    draft: SavedCode


class SetAsideDraft(Code):
    """A guest's or an imported draft, for a problem that had another already."""

    id: int
    saved_at: datetime


class Draft(SavedCode):
    set_aside: list[SetAsideDraft]


class Hints(Reply):
    """The open ones."""

    hints: list[str]
    """As HTML."""
    markdown: list[str]


class Reference(Reply):
    access: Access
    code: str | None
    bugs: list[Bug] = []
    """Those of the starter, explained. They open with the code."""


class BegunHunt(Code):
    REFERENCE_NOTE: ClassVar[str] = (
        "This code is most of the problem's reference, so you are recorded as having seen that."
    )

    key: str
    address: str
    """The hunt's name as a problem, for every route and command."""
    bugs: int
    seed: int | None
    """None if the hunt was asked for by its name."""
    opened_reference: bool


class PictureControl(Reply):
    name: str
    label: str
    choices: list[int | float | str]
    value: int | float | str


class PictureSeed(Reply):
    value: int
    max: int


class PictureControls(Reply):
    seed: PictureSeed | None
    controls: list[PictureControl]


class Waiting(Reply):
    """A submission that is stored, and has no verdict yet."""

    id: int
    verdict: None


class SubmissionResult(Result):
    id: int
    assignments: list[AssignmentCredit]


class SubmissionScore(Reply):
    id: int
    created_at: datetime
    verdict: Verdict | None
    passed: int | None
    total: int | None


class Submission(SubmissionScore, Code):
    problem: str
    kind: Literal["run", "submit"]
    score: float | None = None
    rejudged: VerdictChange | None


class JudgedSubmission(SubmissionResult, Submission):
    verdict: Verdict
    passed: int
    total: int


class Link(Reply):
    title: str
    url: str


class ProblemPage(Task):
    """What the problem's page gives its scripts."""

    api: str
    library: Library
    """That of its starter and its draft."""
    draft: Draft
    rejudged: VerdictChange | None
    hints: list[str]
    """The open ones, as HTML."""
    has_lesson: bool
    next: Link | None
    next_track: str | None
    repository: str | None


class SolvedCount(Reply):
    name: str
    solved: int
    total: int


class HuntProgress(Reply):
    key: str
    title: str
    """Of its problem."""
    bugs: int
    status: Status


class ProgressFigures(Reply):
    solved: int
    total: int
    loop_free: int = 0
    loop_free_total: int = 0
    """The problems that offer that mark."""
    hunts_solved: int = 0
    hunts: list[HuntProgress] = []
    """The few that were worked on last."""
    tracks: list[SolvedCount]
    categories: list[SolvedCount]
    difficulties: list[SolvedCount]
    today: date
    calendar: dict[Day, int]
    """The number of Submits on each day that has any, oldest first."""
    streak: int
    """Days in a row with a Submit. A streak that reached yesterday is still alive."""
    longest_streak: int


class SuggestedProblem(PublicSummary):
    url: str
    reason: str


class Progress(ProgressFigures):
    up_next: list[SuggestedProblem]


class Account(Reply):
    id: str
    name: str
    full_name: str
    is_instructor: bool
    on_leaderboard: bool


class SignedInAccount(Account):
    guest_work_waits: bool


class Token(Reply):
    token: str


class Health(Reply):
    status: Literal["ok"]
