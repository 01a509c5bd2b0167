"""The plans on offer to a learner, and how those that they follow stand."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from fractions import Fraction
from functools import cached_property

from judge.catalog.plans import Outline, OutlineDay, OutlineTask, outlines_in
from judge.errors import UserError
from judge.models.hunt import split_hunt_name
from judge.models.study import Plan, PlanDay, Schedule, StudyTask, day_text
from judge.plural import counted
from judge.store.plans import FollowedPlan
from judge.study.learner import MOCK_INTERVIEW, Learner
from judge.study.pacing import Step, days_ahead, due_dates

_FURTHEST = timedelta(2 * 365)
_INTERVIEWS_COUNTED = 200


class UnknownPlan(UserError):
    def __init__(self, name: str, others: Sequence[str]) -> None:
        offer = f"The plans are: {', '.join(others)}." if others else "These problems have none."
        super().__init__(f"There is no plan {name[:80]!r}. {offer}")


class Plans:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    def all(self) -> list[Plan]:
        return list(map(self._plan, self._outlines.values()))

    def followed(self) -> list[Plan]:
        """The latest choice first."""
        if not self._learner.store.history.follows_a_plan(self._learner.owner):
            return []
        return [self._plan(self._outlines[key]) for key in self._choices]

    def named(self, name: str) -> Plan:
        return self._plan(self._find(name))

    def follow(self, name: str, start: date | None, ready_by: date | None) -> Plan:
        learner, outline = self._learner, self._find(name)
        start = start or learner.today
        if any(abs(day - learner.today) > _FURTHEST for day in (start, ready_by or start)):
            raise UserError("A plan's dates must be within two years of today.")
        if ready_by and ready_by <= (first := max(start, learner.today)):
            raise UserError(
                "The work ends on the day before you want to be ready, "
                f"so choose a date after {first.isoformat()}."
            )
        choice = FollowedPlan(outline.key, learner.now, learner.now, start, ready_by)
        learner.store.plans.follow(learner.owner, choice)
        return Plans(learner).named(outline.key)

    def leave(self, name: str) -> Plan:
        learner, outline = self._learner, self._find(name)
        learner.store.plans.leave(learner.owner, outline.key)
        return Plans(learner).named(outline.key)

    @cached_property
    def _outlines(self) -> dict[str, Outline]:
        found = outlines_in(self._learner.catalog, self._learner.problems)
        return {outline.key: outline for outline in found}

    @cached_property
    def _choices(self) -> dict[str, FollowedPlan]:
        found = self._learner.store.plans.followed(self._learner.owner, list(self._outlines))
        return {choice.plan: choice for choice in found}

    def _name_of(self, outline: Outline) -> str:
        """With its pack only if another pack has a plan of that name."""
        name = outline.key.partition(":")[2]
        return name if sum(key.endswith(f":{name}") for key in self._outlines) == 1 else outline.key

    def _find(self, name: str) -> Outline:
        by_name = {self._name_of(outline): outline for outline in self._outlines.values()}
        if found := by_name.get(name) or self._outlines.get(name):
            return found
        raise UnknownPlan(name, list(by_name))

    def _plan(self, outline: Outline) -> Plan:
        learner, choice = self._learner, self._choices.get(outline.key)
        days = self._open_days(outline)
        interviews = self._interviews_since(choice.followed_at) if choice else iter(())
        steps: dict[Step, OutlineTask] = {}
        for number, day in enumerate(days):
            for task in day.tasks:
                done_at = self._done_at(task) if task.problem else next(interviews, None)
                done_on = learner.day_of(min(done_at, learner.now)) if done_at else None
                steps[Step(len(steps), number, Fraction(1, len(day.tasks)), done_on)] = task
        due = due_dates(list(steps), choice.start, choice.ready_by, learner.today) if choice else {}
        tasks = {
            step: (learner.task(kind, problem) if problem else MOCK_INTERVIEW).model_copy(
                update={"done": bool(step.done_on), "due": due.get(step)}
            )
            for step, (kind, problem) in steps.items()
        }
        return Plan(
            name=self._name_of(outline),
            title=outline.title,
            audience=outline.audience,
            length=len(days),
            done=sum(task.done for task in tasks.values()),
            total=len(tasks),
            schedule=_schedule(tasks, choice, learner.today) if choice else None,
            days=[
                PlanDay.of(day, tasks=[task for step, task in tasks.items() if step.day == number])
                for number, day in enumerate(days)
            ],
        )

    def _open_days(self, outline: Outline) -> list[OutlineDay]:
        """Without the hunts whose reference is closed just now."""

        def is_open(task: OutlineTask) -> bool:
            kind, problem = task
            return not problem or kind != "hunt" or self._learner.references.are_shared(problem)

        days = (day._replace(tasks=list(filter(is_open, day.tasks))) for day in outline.days)
        return [day for day in days if day.tasks]

    def _done_at(self, task: OutlineTask) -> datetime | None:
        assert task.problem
        learner, key = self._learner, task.problem.key
        if task.kind == "hunt":
            return min(self._hunts_solved.get(key, ()), default=None)
        return learner.loop_free_at(key) if task.kind == "vectorise" else learner.solved_at(key)

    @cached_property
    def _hunts_solved(self) -> dict[str, list[datetime]]:
        """When, by the key of their problem."""
        times: dict[str, list[datetime]] = {}
        for key, standing in self._learner.standings.items():
            origin, tags = split_hunt_name(key)
            if tags and standing.solved_at:
                times.setdefault(origin, []).append(standing.solved_at)
        return times

    def _interviews_since(self, since: datetime) -> Iterator[datetime]:
        """When each ended, oldest first. One with no Submit doesn't count."""
        learner = self._learner
        for each in reversed(learner.store.interviews.latest(learner.owner, _INTERVIEWS_COUNTED)):
            was_tried = any(key in learner.standings for key in each.rounds)
            if was_tried and since <= each.ends_at <= learner.now:
                yield each.ends_at


def next_in(plan: Plan, current: str | None = None, *, is_hunt: bool = False) -> StudyTask | None:
    """After the problem with the address `current`, or a hunt in it.

    That is the rest of today's tasks, then any of today's that were skipped, then later ones.
    """

    def is_current(task: StudyTask) -> bool:
        return bool(current) and task.problem == current and (task.kind == "hunt") == is_hunt

    today = plan.schedule.today if plan.schedule else []
    after = next((index + 1 for index, task in enumerate(today) if is_current(task)), 0)
    in_order = [*today[after:], *(task for day in plan.days for task in day.tasks)]
    return next((task for task in in_order if not (task.done or is_current(task))), None)


def _schedule(tasks: dict[Step, StudyTask], choice: FollowedPlan, today: date) -> Schedule:
    ready_by = choice.ready_by
    ahead = days_ahead(list(tasks), choice.start, ready_by, today) if ready_by else 0
    left = [task for task in tasks.values() if not task.done]
    last_day = left[-1].due if left else None
    return Schedule.of(
        choice,
        days_ahead=ahead,
        standing=_standing(choice, today, ahead, last_day) if last_day else "You have finished it.",
        today=[task for task in tasks.values() if task.due == today],
        next=left[0] if left else None,
    )


def _standing(choice: FollowedPlan, today: date, ahead: int, last_day: date) -> str:
    ready_by = choice.ready_by
    if today < choice.start:
        return f"It starts on {day_text(choice.start)}, and ends on {day_text(last_day)}."
    own_pace = f"At a day's work a day, you finish on {day_text(last_day)}."
    if not ready_by:
        return own_pace
    if today >= ready_by:
        return f"Your date {'is today' if today == ready_by else 'has passed'}. {own_pace}"
    to_go = f"{counted((ready_by - today).days, 'day')} to go until {day_text(ready_by)}."
    if ahead < 0:
        return f"{to_go} You are {counted(-ahead, 'day')} behind, so each day left has more to do."
    return f"{to_go} You are {counted(ahead, 'day') + ' ahead' if ahead else 'on course'}."
