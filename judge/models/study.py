"""What a learner is told of study plans, practice and mock interviews."""

from datetime import date, datetime
from typing import Literal

from judge.models.planted import Bug
from judge.models.problem import Difficulty
from judge.models.public import Reply
from judge.models.result import Verdict

TaskKind = Literal["solve", "vectorise", "hunt", "interview", "practice"]

LATEST = "latest"
"""In place of an interview's id."""
USUAL_MINUTES = 45
FEWEST_MINUTES, MOST_MINUTES = 5, 180


def day_text(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class StudyTask(Reply):
    kind: TaskKind
    title: str
    note: str = ""
    """What to do, or why."""
    problem: str | None = None
    """The name to give to routes and commands. None for a mock interview."""
    difficulty: Difficulty | None = None
    done: bool = False
    due: date | None = None
    """The day that it falls on, as things stand."""


class PlanDay(Reply):
    title: str
    note: str
    tasks: list[StudyTask]


class Schedule(Reply):
    """How a plan that the learner follows stands."""

    start: date
    ready_by: date | None
    """Its last work falls on the day before. With None, each day brings one of the plan's days."""
    days_ahead: int
    """Of the pace that `ready_by` asked for at the start. Negative when behind."""
    standing: str
    """All of that, in a sentence or two."""
    today: list[StudyTask]
    """It stays the same all day, while its tasks are done."""
    next: StudyTask | None


class PlanSummary(Reply):
    name: str
    title: str
    audience: str
    length: int
    """In days, at its own pace."""
    done: int
    total: int
    schedule: Schedule | None
    """None unless the learner follows it."""


class Plan(PlanSummary):
    days: list[PlanDay]


class Practice(StudyTask):
    """Its `problem` is a round: it has a clean starter, and its own drafts and Submits."""

    due: date


class InterviewMistake(Reply):
    seconds: int
    """From the interview's start."""
    verdict: Verdict
    says: str


class InterviewTask(StudyTask):
    seconds: int | None
    """From the interview's start until it was done."""
    outcome: str = ""
    """This and the rest are filled in for the review."""
    mistakes: list[InterviewMistake] = []
    bugs: list[Bug] = []


class InterviewSummary(Reply):
    id: str
    started_at: datetime
    ends_at: datetime
    minutes: int
    """What was allowed. It may have been ended sooner."""
    seconds_left: int
    """0 once it has ended."""
    done: int
    total: int
    tasks: list[InterviewTask]

    @property
    def tally(self) -> str:
        done = f"{self.done} of {self.total} done"
        if self.seconds_left:
            return f"{done}."
        taken = clock_text(max(0, round((self.ends_at - self.started_at).total_seconds())))
        return f"{done}. It took {taken}, of {self.minutes} minutes allowed."


class Interview(InterviewSummary):
    next_steps: list[StudyTask]
    """Empty while it runs."""


class Today(Reply):
    date: date
    interview: InterviewSummary | None
    """One that is under way."""
    plans: list[PlanSummary]
    """Those followed, the latest choice first."""
    practice: list[Practice]
    """The few that have been due for longest."""

    @property
    def is_empty(self) -> bool:
        return not (self.interview or self.plans or self.practice)

    @property
    def next(self) -> StudyTask | None:
        """Today's tasks come first, then practice, and then getting ahead."""
        schedules = [plan.schedule for plan in self.plans if plan.schedule]
        tasks = [*(task for each in schedules for task in each.today), *self.practice]
        tasks += [each.next for each in schedules if each.next]
        in_order = self.interview.tasks if self.interview else tasks
        return next((task for task in in_order if not task.done), None)


class Next(Reply):
    task: StudyTask | None
    """None where the problem's track decides."""
