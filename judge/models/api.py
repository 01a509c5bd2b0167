"""What leaves the judge: the routes' replies, the pages' data, and what a client reads."""

from datetime import date, datetime
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, PlainSerializer, computed_field

from judge.model import Model
from judge.models.problem import Contributor, Summary
from judge.models.result import Result, Trial, Verdict

Status = Literal["solved", "attempted", "new"]
Access = Literal["open", "on_request", "closed"]
Day = Annotated[date, PlainSerializer(date.isoformat, return_type=str)]


class Reply(Model):
    """With no fields of its own, it says only that the request succeeded."""

    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def of(cls, source: object, **given: Any) -> Self:
        """Takes the fields that are not given from `source`, and nothing else of it."""
        taken = {name: getattr(source, name) for name in cls.model_fields if name not in given}
        return cls(**taken, **given)


class Error(Reply):
    error: str


class BrokenProblemError(Error):
    key: str
    faults: list[str]


class SiteInfo(Reply):
    packs: list[str]
    faults: list[str]
    """In the problems' files."""
    is_guest: bool


class PublicSummary(Summary, Reply):
    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def key(self) -> str:
        return super().key

    @property
    def summary(self) -> Summary:
        return Summary(**{name: getattr(self, name) for name in Summary.model_fields})


class ListedProblem(PublicSummary):
    address: str
    """The shortest lasting name that finds it."""
    url: str
    status: Status


class Example(Reply):
    name: str
    args: list[Any]
    args_text: dict[str, str]
    snippet: str | None
    expected: Any
    expected_text: str | None

    @property
    def trial(self) -> Trial:
        return Trial(outcome=None, **self.model_dump(exclude={"name"}))


class Task(PublicSummary):
    """What a solver needs of a problem, other than its prose."""

    parameters: list[str]
    starter: str
    returns_tuple: bool
    examples: list[Example] = Field(min_length=1)
    rule: str
    hidden_count: int
    hint_count: int
    takes_custom_input: bool
    contributors: list[Contributor]
    has_picture: bool
    shares_reference: bool


class PublicProblem(Task):
    """All that a learner may see. It has no field for a hidden case, a hint or the reference."""

    statement: str
    lesson: str | None
    signature: str
    refusal_of_custom_input: str | None
    caps_attempts: bool
    rejudged_note: str | None
    """About a verdict that has changed since the learner last submitted to it."""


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


class AssignmentCredit(Reply):
    """Whether a Submit counts for one assignment."""

    id: int
    title: str
    counts: bool
    attempts_left: int | None
    note: str


class VerdictChange(Reply):
    """The last time that judging the submission `id` again gave it another verdict."""

    id: int
    at: datetime
    was: Verdict
    verdict: Verdict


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


class ProgressFigures(Reply):
    solved: int
    total: int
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


class AssignedProblem(Reply):
    key: str
    attempts: int
    best: SubmissionScore | None


class Coursework(Reply):
    """An assignment, as it stands for one learner."""

    id: int
    title: str
    opens_at: datetime
    due_at: datetime
    max_attempts: int | None
    state: Literal["upcoming", "open", "closed"]
    problems: list[AssignedProblem]


class Health(Reply):
    status: Literal["ok"]
