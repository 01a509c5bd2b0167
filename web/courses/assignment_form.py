"""From what an instructor sends to an assignment's settings."""

import math
from dataclasses import fields
from typing import Any

from pydantic import AwareDatetime, Field

from judge.courses.hunts import check_hunt
from judge.errors import UserError
from judge.models.assignment import Assignment, AssignmentSettings, PointScale
from judge.models.hunt import is_hunt_name
from judge.models.problem import Problem
from judge.store.assignments import MAX_PROBLEMS
from web.api.messages import Body
from web.auth.roles import AccountHolder

_KEPT_IF_LEFT_OUT = {"points", "partial_credit", "hunts", "late_hours", "late_penalty"}


class AssignmentForm(Body):
    title: str
    problems: list[str] = Field(max_length=MAX_PROBLEMS)
    opens_at: AwareDatetime = Field(strict=False)
    due_at: AwareDatetime = Field(strict=False)
    max_attempts: int | None = None
    explain: bool | None = None
    points: dict[str, float] = Field({}, max_length=MAX_PROBLEMS)
    partial_credit: list[str] = Field([], max_length=MAX_PROBLEMS)
    full_points_at: dict[str, float] = Field({}, max_length=MAX_PROBLEMS)
    """A score for each lab with partial credit. By default, its pass bar."""
    hunts: dict[str, int] = Field({}, max_length=MAX_PROBLEMS)
    late_hours: int = 0
    late_penalty: float = 0


def key_of(member: AccountHolder, name: str, kept: list[str]) -> str:
    """A problem that the assignment has already may stay, even if the site no longer serves it."""
    if name in kept:
        return name
    if is_hunt_name(name):
        raise UserError("Name a hunt's problem, and give its number of bugs in `hunts`.")
    return member.catalog.find(name).key


def settings_from(
    member: AccountHolder, body: AssignmentForm, existing: Assignment | None
) -> AssignmentSettings:
    problems = [key_of(member, n, existing.problems if existing else []) for n in body.problems]

    def among_them(name: str) -> str:
        if (key := key_of(member, name, problems)) not in problems:
            raise UserError(f"{name[:80]} is not one of the assignment's problems.")
        return key

    values: dict[str, Any] = {
        each.name: getattr(body, each.name, None) for each in fields(AssignmentSettings)
    }
    values |= {"problems": problems, "partial_credit": list(map(among_them, body.partial_credit))}
    for name in ("points", "hunts", "full_points_at"):
        values[name] = {among_them(each): value for each, value in getattr(body, name).items()}
    for name in _KEPT_IF_LEFT_OUT - body.model_fields_set if existing else ():
        values[name] = getattr(existing, name)

    full_points_at, values["scales"] = values.pop("full_points_at"), {}
    for key in problems:
        bugs, full_at = values["hunts"].get(key), full_points_at.get(key)
        # An edit of a lab's bars moves no mark, until its instructor gives a score again.
        if (
            existing
            and key in existing.problems
            and (bugs, full_at) == (existing.hunts.get(key), None)
        ):
            scale = existing.scales.get(key)
        else:
            scale = _scale(member, member.catalog.find(key), bugs, full_at)
        if scale:
            values["scales"][key] = scale
    return AssignmentSettings(**values)


def _scale(
    member: AccountHolder, problem: Problem, bugs: int | None, full_at: float | None
) -> PointScale | None:
    if bugs is not None:
        if problem.bug_count:
            raise UserError(f"{problem.title} has its bugs already, the same for everyone.")
        site = member.site
        site.queue.experiment(
            member.owner, lambda: check_hunt(site.sandbox, problem, bugs)
        ).result()
    if not (lab := problem.lab):
        if full_at is not None:
            raise UserError(f"{problem.title} is not a lab, so it has no score.")
        return PointScale(count, 0) if (count := bugs or problem.bug_count) else None
    scale = PointScale(lab.bar("baseline"), lab.bar("pass") if full_at is None else full_at)
    if not 0 < lab.lead(scale.full_at, scale.zero_at) < math.inf:
        raise UserError(
            f"Full points in {problem.title} need a better score than {scale.zero_at:g}."
        )
    return scale
