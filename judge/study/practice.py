"""Which solved problems come back, and when. Nothing is stored for it but the rounds' own work."""

from collections.abc import Mapping
from datetime import timedelta
from itertools import count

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
    struggles = (learner.problems.get(key) for key in sorted(efforts) if _struggle(efforts[key]))
    found = [
        practice
        for problem in struggles
        if problem and learner.may_have_rounds_of(problem)
        if (practice := _next_round(learner, problem, efforts))
    ]
    return sorted(found, key=lambda practice: practice.due)


def _struggle(effort: Effort) -> str | None:
    if effort.saw_reference:
        return "You saw the reference first."
    return f"It took {effort.failures + 1} tries." if effort.failures >= MANY_FAILURES else None


def _next_round(
    learner: Learner, problem: Summary, efforts: Mapping[str, Effort]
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
    reason = reason or "You solved it cleanly last time."
    return Practice.of(learner.task("practice", problem, key), due=due, note=reason)
