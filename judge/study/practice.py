"""Which solved problems come back, and when. That follows from the rounds' own work."""

from collections.abc import Container, Mapping
from datetime import timedelta
from itertools import count

from judge.errors import UserError
from judge.models.hunt import origin_of
from judge.models.problem import Summary
from judge.models.round import round_name
from judge.models.study import Practice
from judge.store.efforts import Effort
from judge.study.learner import Learner

MANY_FAILURES = 3
INTERVALS = (3, 7, 21)
"""In days. A clean round leads to the next, and after the last the problem is retired."""


def practice_of(learner: Learner) -> list[Practice]:
    """All that will come back, the soonest first."""
    efforts = learner.store.efforts.of(learner.owner)
    dismissed = learner.store.dismissals.of(learner.owner)
    struggles = (learner.problems.get(key) for key in sorted(efforts) if _struggle(efforts[key]))
    found = [
        practice
        for problem in struggles
        if problem and learner.may_have_rounds_of(problem)
        if (practice := _next_round(learner, problem, efforts, dismissed))
    ]
    return sorted(found, key=lambda practice: practice.due)


def dismiss(learner: Learner, name: str) -> None:
    """The round that is waiting, by its own name or its problem's. To solve it undoes this."""
    key_of = learner.catalog.key_of
    origin = key_of(origin_of(name))
    waiting = (key_of(each.problem) for each in practice_of(learner) if each.problem)
    if not (key := next((key for key in waiting if origin_of(key) == origin), None)):
        raise UserError(f"No practice of {origin_of(name)[:80]!r} is waiting.")
    learner.store.dismissals.add(learner.owner, key)


def _struggle(effort: Effort) -> str | None:
    if effort.saw_reference:
        return "You saw the reference first."
    return f"It took {effort.failures + 1} tries." if effort.failures >= MANY_FAILURES else None


def _next_round(
    learner: Learner, problem: Summary, efforts: Mapping[str, Effort], dismissed: Container[str]
) -> Practice | None:
    effort, level = efforts[problem.key], 0
    reason = _struggle(effort)
    for number in count(1):
        due = learner.day_of(effort.solved_at) + timedelta(INTERVALS[level])
        if (key := round_name(problem.key, "practice", number)) not in efforts:
            break
        effort = efforts[key]
        if reason := _struggle(effort):
            level = 0
        elif effort.hints:
            reason = "You used a hint last time."
        elif learner.day_of(effort.solved_at) < due:
            reason = "You practised it early, so the wait began again."
        elif (level := level + 1) == len(INTERVALS):
            return None
    if key in dismissed:
        return None
    reason = reason or "You solved it cleanly last time."
    return Practice.of(learner.task("practice", problem, key), due=due, note=reason)
