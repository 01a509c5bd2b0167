"""How far a learner has come, and what to try next."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta, tzinfo
from typing import get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from judge.errors import UserError
from judge.model import Model
from judge.models.api import HuntProgress, ProgressFigures, SolvedCount
from judge.models.hunt import split_hunt_name
from judge.models.problem import Difficulty, Summary
from judge.models.public import Status
from judge.progress.order import prerequisites
from judge.store.drafts import problem_of
from judge.store.history import ProblemProgress
from judge.store.store import Store

ProgressByProblem = Mapping[str, ProblemProgress]
"""What `store.history.standings` returns."""

DAY = timedelta(days=1)
_HUNTS_LISTED = 10


class Suggestion(Model):
    problem: Summary
    reason: str


class LearnerProgress(ProgressFigures):
    up_next: list[Suggestion]


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UserError(f"{name[:60]!r} is not a time zone, such as Europe/Paris.") from None


def progress_of(
    store: Store, owner: str, problems: Sequence[Summary], zone: tzinfo | None = None
) -> LearnerProgress:
    """Progress through `problems`, with days as they fall in `zone` (by default, the machine's)."""
    standings = store.history.standings(owner)
    solved = [problem for problem in problems if status_of(problem, standings) == "solved"]
    calendar = Counter(time.astimezone(zone).date() for time in store.history.times(owner))
    today = datetime.now(zone).date()
    streak, longest_streak = streaks(calendar, today)

    def tally(group: Callable[[Summary], str]) -> list[SolvedCount]:
        done, totals = Counter(map(group, solved)), Counter(map(group, problems))
        return [
            SolvedCount(name=name, solved=done[name], total=total) for name, total in totals.items()
        ]

    difficulties = tally(lambda problem: problem.difficulty)
    hunts = _hunts(problems, standings, store.drafts.times(owner))
    return LearnerProgress(
        solved=len(solved),
        total=len(problems),
        loop_free=sum(is_loop_free(problem, standings) for problem in solved),
        loop_free_total=sum(problem.offers_loop_free_mark for problem in problems),
        hunts_solved=sum(hunt.status == "solved" for hunt in hunts),
        hunts=hunts[:_HUNTS_LISTED],
        tracks=tally(lambda problem: problem.track),
        categories=tally(lambda problem: problem.category),
        difficulties=sorted(difficulties, key=lambda row: get_args(Difficulty).index(row.name)),
        today=today,
        calendar=dict(sorted(calendar.items())),
        streak=streak,
        longest_streak=longest_streak,
        up_next=suggestions(problems, standings),
    )


def _hunts(
    problems: Sequence[Summary], standings: ProgressByProblem, drafts: Mapping[str, datetime]
) -> list[HuntProgress]:
    """Those with a draft or a Submit, latest first."""
    titles = {problem.key: problem.title for problem in problems}
    worked_on = [(time, problem_of(key)) for key, time in drafts.items()]
    worked_on += [(standing.last_attempt_at, key) for key, standing in standings.items()]
    hunts = []
    for key in dict.fromkeys(key for _, key in sorted(worked_on, reverse=True)):
        origin, tags = split_hunt_name(key)
        if tags and origin in titles:
            status: Status = (
                "solved" if key in standings and standings[key].solved_at else "attempted"
            )
            hunts.append(HuntProgress(key=key, title=titles[origin], bugs=len(tags), status=status))
    return hunts


def status_of(problem: Summary, standings: ProgressByProblem) -> Status:
    if problem.key not in standings:
        return "new"
    return "solved" if standings[problem.key].solved_at else "attempted"


def is_loop_free(problem: Summary, standings: ProgressByProblem) -> bool:
    """Whether the learner has its mark."""
    standing = standings.get(problem.key)
    return bool(standing and standing.loop_free_at) and problem.offers_loop_free_mark


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The current and the longest run of consecutive days."""
    run_ending: dict[date, int] = {}
    for day in sorted(days):
        run_ending[day] = run_ending.get(day - DAY, 0) + 1
    current = run_ending.get(today) or run_ending.get(today - DAY, 0)
    return current, max(run_ending.values(), default=0)


def suggestions(
    problems: Sequence[Summary], standings: ProgressByProblem, limit: int = 3
) -> list[Suggestion]:
    """Unfinished work, latest first, then new problems whose groundwork is solved.

    New problems start after the one solved last, so a learner who skipped ahead isn't sent back.
    """
    status = {problem.key: status_of(problem, standings) for problem in problems}
    unfinished = [problem for problem in problems if status[problem.key] == "attempted"]
    unfinished.sort(key=lambda problem: standings[problem.key].last_attempt_at, reverse=True)
    found = [
        Suggestion(problem=problem, reason="You have started this one.")
        for problem in unfinished[: max(1, limit - 1)]
    ]

    solved = [
        (standing.solved_at, position)
        for position, problem in enumerate(problems)
        if (standing := standings.get(problem.key)) and standing.solved_at
    ]
    start = max(solved)[1] + 1 if solved else 0
    for problem in [*problems[start:], *problems[:start]]:
        if len(found) == limit:
            break
        groundwork = prerequisites(problems, problem)
        if status[problem.key] == "new" and all(status[p.key] == "solved" for p in groundwork):
            found.append(Suggestion(problem=problem, reason=_why_now(problem, groundwork)))
    return found


def _why_now(problem: Summary, groundwork: list[Summary]) -> str:
    found = {each.slug for each in groundwork}  # Not all, if the bundled pack is not served.
    if absent := [slug for slug in problem.builds_on if slug not in found]:
        return f"It builds on {' and '.join(absent)}, which you won't find here."
    if not groundwork:
        return "It needs no earlier problem."
    return f"It builds on {' and '.join(p.title for p in groundwork)}, which you solved."
