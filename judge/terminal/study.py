"""Study plans, practice and mock interviews, for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType, group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from judge.models.study import (
    Interview,
    InterviewSummary,
    InterviewTask,
    Plan,
    PlanSummary,
    Practice,
    StudyTask,
    Today,
    clock_text,
    day_text,
)
from judge.plural import counted
from judge.terminal.console import plain


@group()
def today_page(today: Today) -> Iterator[RenderableType]:
    if today.interview:
        yield _running(today.interview)
        return
    yield plain(f"Today, {day_text(today.date)}\n", "bold")
    for plan in today.plans:
        yield schedule_page(plan)
    if today.practice:
        yield plain("Back for practice, from a clean starter", "bold")
        yield _tasks(today.practice)
    if today.is_empty:
        yield "You follow no plan, and nothing is due for practice.\n"


@group()
def plans_page(plans: Sequence[PlanSummary]) -> Iterator[RenderableType]:
    for plan in plans:
        yield Text.assemble(plain(f"{plan.name}  ", "cyan"), _heading(plan))
        yield _indented(plain(plan.audience, "dim"))
        yield ""
    if not plans:
        yield "These problems come with no study plan."


@group()
def plan_page(plan: Plan) -> Iterator[RenderableType]:
    yield _heading(plan)
    yield plain(f"{plan.audience}\n", "dim")
    for number, day in enumerate(plan.days, 1):
        yield plain(f"{number}. {day.title}", "bold")
        if day.note:
            yield plain(day.note, "dim")
        yield _tasks(day.tasks, dated=True)
    if plan.schedule:
        yield schedule_page(plan)


@group()
def practice_page(practice: Sequence[Practice]) -> Iterator[RenderableType]:
    if practice:
        yield plain("Practice, from a clean starter. Your earlier code is kept.", "bold")
        yield _tasks(practice, dated=True)
    else:
        yield "Nothing is waiting. A problem comes back if it took the reference or many tries."


@group()
def interview_page(interview: Interview) -> Iterator[RenderableType]:
    if interview.seconds_left:
        yield _running(interview)
        return
    yield Text.assemble(plain("Your review. ", "bold"), plain(f"{interview.tally}\n"))
    for task in interview.tasks:
        yield _reviewed(task)
    yield plain("Where to go next", "bold")
    yield _tasks(interview.next_steps)


@group()
def interviews_page(interviews: Sequence[InterviewSummary]) -> Iterator[RenderableType]:
    table = Table.grid(padding=(0, 2))
    for each in interviews:
        day, titles = each.started_at.astimezone().date(), [task.title for task in each.tasks]
        words = (day_text(day), f"{each.done} of {each.total}", *titles[:1])
        table.add_row(plain(each.id, "cyan"), *map(plain, words))
    yield table if interviews else "You have had no mock interview yet."


def _heading(plan: PlanSummary) -> Text:
    facts = f" · {counted(plan.length, 'day')} · {plan.done} of {plan.total} done"
    following = plain(" · following" * bool(plan.schedule), "green")
    return Text.assemble(plain(plan.title, "bold"), plain(facts, "dim"), following)


@group()
def schedule_page(plan: PlanSummary) -> Iterator[RenderableType]:
    schedule = plan.schedule
    assert schedule
    yield _heading(plan)
    yield plain(schedule.standing)
    yield _tasks(schedule.today)
    if schedule.today and all(task.done for task in schedule.today):
        yield "That is all for today.\n"


@group()
def _running(interview: InterviewSummary) -> Iterator[RenderableType]:
    ends = f"{interview.ends_at.astimezone():%H:%M}"
    yield plain(f"Mock interview: {clock_text(interview.seconds_left)} left, until {ends}", "bold")
    yield _tasks(interview.tasks)
    yield plain("Only Submits count. All help is closed until the end.\n", "dim")


@group()
def _reviewed(task: InterviewTask) -> Iterator[RenderableType]:
    yield Text.assemble(_mark(task), " ", plain(task.title, "bold"))
    yield _indented(plain(task.outcome))
    for mistake in task.mistakes:
        when = plain(f"At {clock_text(mistake.seconds)}: ", "yellow")
        yield _indented(Text.assemble(when, plain(mistake.says)))
    for bug in task.bugs:
        yield _indented(Text.assemble(plain(f"Bug: {bug.name}. ", "yellow"), plain(bug.says)))
        for change in bug.changes:
            yield from (_indented(plain(f"- {line}", "red")) for line in change.before)
            yield from (_indented(plain(f"+ {line}", "green")) for line in change.after)
    yield ""


@group()
def _tasks(tasks: Sequence[StudyTask], *, dated: bool = False) -> Iterator[RenderableType]:
    for task in tasks:
        due = task.due if dated and not task.done else None
        row = Table.grid(padding=(0, 1))
        title = Text.assemble(plain(f"{task.title}  "), plain(task.problem or "", "cyan"))
        title.append_text(plain(f"  {day_text(due)}" if due else "", "dim"))
        row.add_row(_mark(task), title)
        if task.note:
            row.add_row("", plain(task.note, "dim"))
        yield row
    yield ""


def _mark(task: StudyTask) -> Text:
    return plain("✓", "green") if task.done else plain("•", "dim")


def _indented(text: Text) -> Padding:
    return Padding(text, (0, 0, 0, 2), expand=False)
