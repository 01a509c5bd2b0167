"""Study plans, practice and mock interviews."""

from datetime import date
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import Depends
from pydantic import Field

from judge.models.problem import Difficulty
from judge.models.study import (
    USUAL_MINUTES,
    Interview,
    InterviewSummary,
    Next,
    Plan,
    PlanSummary,
    Practice,
    Today,
)
from judge.study.study import Study
from web.api.messages import Body, Json, Router
from web.site import CurrentVisitor, Visitor
from web.zones import AskedZone

router = Router(prefix="/api")


class PlanDates(Body):
    start: date | None = Field(default=None, strict=False)
    ready_by: date | None = Field(default=None, strict=False)


class InterviewRequest(Body):
    minutes: int = USUAL_MINUTES
    difficulty: Difficulty = "medium"
    track: str | None = None


async def _study(visitor: CurrentVisitor, zone: AskedZone) -> Study:
    return visitor.study(zone)


CurrentStudy = Annotated[Study, Depends(_study)]


@router.get("/today")
def get_today(study: CurrentStudy) -> Json[Today]:
    return Json(study.today())


@router.get("/problems/{name}/next")
def get_next(study: CurrentStudy, name: str) -> Json[Next]:
    return Json(Next(task=study.next_after(study.learner.catalog.find(name))))


@router.get("/plans")
def list_plans(study: CurrentStudy) -> Json[list[PlanSummary]]:
    return Json(study.plans())


@router.get("/plans/{plan}")
def get_plan(study: CurrentStudy, plan: str) -> Json[Plan]:
    return Json(study.plan(plan))


@router.put("/plans/{plan}")
def follow_plan(study: CurrentStudy, plan: str, body: PlanDates) -> Json[Plan]:
    return Json(study.follow(plan, body.start, body.ready_by))


@router.delete("/plans/{plan}")
def leave_plan(study: CurrentStudy, plan: str) -> Json[Plan]:
    return Json(study.leave(plan))


@router.get("/practice")
def list_practice(study: CurrentStudy) -> Json[list[Practice]]:
    return Json(study.practice())


@router.delete("/practice/{name}")
def dismiss_practice(study: CurrentStudy, name: str) -> Json[list[Practice]]:
    return Json(study.dismiss_practice(name))


@router.get("/interviews")
def list_interviews(visitor: CurrentVisitor) -> Json[list[InterviewSummary]]:
    return Json(visitor.study().interviews())


@router.post("/interviews")
async def begin_interview(visitor: CurrentVisitor, body: InterviewRequest) -> Json[Interview]:
    def work() -> Interview:  # The timer starts here, after any wait for a judge.
        return visitor.study().begin_interview(body.minutes, body.difficulty, body.track)

    return Json(await visitor.run_unstored(work))


@router.get("/interviews/{interview}")
async def get_interview(visitor: CurrentVisitor, interview: str) -> Json[Interview]:
    return Json(await interview_of(visitor, interview))


@router.post("/interviews/{interview}/end")
async def end_interview(visitor: CurrentVisitor, interview: str) -> Json[Interview]:
    # This much needs no judge, so it works on the busiest site.
    ended = await to_thread.run_sync(visitor.study().stop_timer, interview)
    return Json(await interview_of(visitor, ended))


async def interview_of(visitor: Visitor, interview: str) -> Interview:
    """Out of the visitor's share of the judges, since a review may have to plant a hunt's bugs."""
    return await visitor.run_unwatched(partial(visitor.study().interview, interview))
