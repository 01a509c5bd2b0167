"""The problem list and the progress page, for a terminal."""

from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta

from rich.console import Group, RenderableType, group
from rich.table import Column, Table
from rich.text import Text

from judge.models.api import SolvedCount
from judge.models.problem import Summary
from judge.models.public import Status
from judge.progress.overview import LearnerProgress
from judge.terminal.console import plain

_MARKS = {"solved": ("✓", "green"), "attempted": ("•", "yellow"), "new": (" ", "")}
_DIFFICULTY_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
_BAR_WIDTH = 20
_WEEKS = 20


@group()
def problem_tables(
    problems: Sequence[Summary], statuses: dict[str, Status], loop_free: Collection[str]
) -> Iterator[RenderableType]:
    tracks: dict[tuple[str, str], list[Summary]] = {}
    for problem in problems:
        tracks.setdefault((problem.pack, problem.track), []).append(problem)
    several_packs = len({pack for pack, _ in tracks}) > 1
    for (pack, track), members in tracks.items():
        table = Table.grid(
            "", Column(justify="right"), "", Column(no_wrap=True), "", padding=(0, 1)
        )
        for problem in members:
            table.add_row(
                plain(*_MARKS[statuses[problem.key]]),
                plain(problem.number),
                plain(problem.title),
                plain(problem.slug, "cyan"),
                plain(problem.difficulty, _DIFFICULTY_COLOURS[problem.difficulty]),
                *[plain("loop-free", "green")] * (problem.key in loop_free),
            )
        solved = sum(statuses[problem.key] == "solved" for problem in members)
        note = f" · {solved} of {len(members)} solved" + (f" · {pack}" if several_packs else "")
        yield Text.assemble(plain(track, "bold"), plain(note, "dim"))
        if audience := members[0].audience:
            yield plain(audience, "dim")
        yield Group(table, "")


@group()
def progress_page(progress: LearnerProgress) -> Iterator[RenderableType]:
    yield plain(f"{progress.solved} of {progress.total} solved", "bold")
    if progress.loop_free_total:
        yield f"{progress.loop_free} of {progress.loop_free_total} loop-free"
    table = Table.grid("", "", Column(justify="right"), padding=(0, 2))
    for heading, tallies in [
        ("By track", progress.tracks),
        ("By category", progress.categories),
        ("By difficulty", progress.difficulties),
    ]:
        table.add_row()
        table.add_row(plain(heading, "bold"))
        for tally in tallies:
            table.add_row(plain(tally.name), _bar(tally), f"{tally.solved}/{tally.total}")
    yield Group(table, "", *_calendar(progress))
    yield f"Days in a row: {progress.streak} (longest {progress.longest_streak})\n"
    if progress.hunts:
        yield plain(f"Bug hunts: {progress.hunts_solved} solved", "bold")
        hunts = Table.grid(padding=(0, 1))
        for hunt in progress.hunts:
            hunts.add_row(plain(*_MARKS[hunt.status]), plain(hunt.title), plain(hunt.key, "cyan"))
        yield Group(hunts, "")
    if progress.up_next:
        yield plain("Try next", "bold")
    for suggestion in progress.up_next:
        title = plain(f"{suggestion.problem.number}. {suggestion.problem.title}. ")
        yield Text.assemble(title, plain(suggestion.reason, "dim"))
    yield ""


def _bar(tally: SolvedCount) -> Text:
    filled = round(_BAR_WIDTH * tally.solved / tally.total)
    return Text.assemble(("█" * filled, "green"), ("░" * (_BAR_WIDTH - filled), "dim"))


def _calendar(progress: LearnerProgress) -> Iterator[Text]:
    """A row for each weekday and a column for each week, ending with today."""
    first_monday = progress.today - timedelta(progress.today.weekday(), weeks=_WEEKS - 1)
    for weekday in range(7):
        days = [first_monday + timedelta(weekday, weeks=week) for week in range(_WEEKS)]
        cells = [
            (" ■", "green") if day in progress.calendar else (" ·", "dim")
            for day in days
            if day <= progress.today
        ]
        yield Text.assemble((f"{days[0]:%a}", "dim"), *cells)
