"""Mock interviews: beginning one, and how it stands."""

import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from judge.errors import UserError
from judge.models.hunt import origin_of, split_hunt_name
from judge.models.library import Library
from judge.models.problem import Difficulty, Summary
from judge.models.study import (
    FEWEST_MINUTES,
    MOST_MINUTES,
    InterviewSummary,
    InterviewTask,
    TaskKind,
)
from judge.plural import counted
from judge.sandbox.base import Sandbox
from judge.store.interviews import StoredInterview
from judge.study.drawing import Drawing
from judge.study.learner import Learner


class Part(NamedTuple):
    """One of an interview's tasks, as the judge knows it."""

    kind: TaskKind
    problem: Summary
    key: str
    """Of its round."""
    done_at: datetime | None
    """This can be after the end."""


def begin_interview(
    learner: Learner,
    sandbox: Sandbox,
    can_judge: Callable[[Library], bool],
    minutes: int,
    difficulty: Difficulty,
    track: str | None,
) -> StoredInterview:
    """If one is under way, it gives that one, whose timer goes on."""
    store, owner, now = learner.store, learner.owner, learner.now
    if not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
        raise UserError(f"A mock interview takes {FEWEST_MINUTES} to {MOST_MINUTES} minutes.")
    if running := store.interviews.running(owner, now):
        return running
    drawing = Drawing(learner, secrets.randbits(32), difficulty, track, can_judge)
    problem = drawing.problem()
    hunt = drawing.hunt(sandbox, problem)
    if hunt:
        learner.references.begin_hunt(owner, hunt)
    tag, ends_at = secrets.token_hex(3), now + timedelta(minutes=minutes)
    drawn = StoredInterview(tag, now, ends_at, minutes, problem.key, hunt.key if hunt else None)
    return store.interviews.begin(owner, drawn)


def parts_of(learner: Learner, interview: StoredInterview) -> list[Part]:
    """Without any whose problem no longer exists for the learner."""
    parts = []
    if problem := learner.problems.get(interview.problem):
        key = interview.round_of(problem.key)
        parts.append(Part("solve", problem, key, learner.solved_at(key)))
        if problem.offers_loop_free_mark:
            parts.append(Part("vectorise", problem, key, learner.loop_free_at(key)))
    if interview.hunt and (hunted := learner.problems.get(origin_of(interview.hunt))):
        key = interview.round_of(interview.hunt)
        parts.append(Part("hunt", hunted, key, learner.solved_at(key)))
    return parts


def summary_of(learner: Learner, interview: StoredInterview) -> InterviewSummary:
    tasks = [_task(learner, interview, part) for part in parts_of(learner, interview)]
    return InterviewSummary.of(
        interview,
        seconds_left=max(0, ceil((interview.ends_at - learner.now).total_seconds())),
        done=sum(task.done for task in tasks),
        total=len(tasks),
        tasks=tasks,
    )


def seconds_into(interview: StoredInterview, time: datetime) -> int:
    return max(0, round((time - interview.started_at).total_seconds()))


def _task(learner: Learner, interview: StoredInterview, part: Part) -> InterviewTask:
    done_at = part.done_at if part.done_at and part.done_at <= interview.ends_at else None
    axes, bugs = " or ".join(part.problem.vectorise), len(split_hunt_name(part.key)[1])
    briefs = {
        "solve": "Write it from a clean starter. Loops are fine.",
        "vectorise": f"The follow-up: submit it with no Python loop over {axes}.",
        "hunt": f"Find and mend {counted(bugs, 'bug')} in someone else's code.",
    }
    task = learner.task(part.kind, part.problem, part.key, briefs[part.kind])
    seconds = seconds_into(interview, done_at) if done_at else None
    return InterviewTask.model_validate(dict(task, done=bool(done_at), seconds=seconds))
