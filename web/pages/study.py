"""The pages of study plans, practice and mock interviews."""

from datetime import timedelta

from fastapi.responses import HTMLResponse

from judge.models.study import FEWEST_MINUTES, MOST_MINUTES, USUAL_MINUTES
from web.api.messages import Router
from web.api.study import interview_of
from web.pages.render import page
from web.site import CurrentVisitor

router = Router()


@router.get("/plans")
def plans_page(visitor: CurrentVisitor) -> HTMLResponse:
    study = visitor.study()
    return page(
        visitor.request,
        "study/plans.html",
        plans=study.plans(),
        practice=study.practice(),
        date=study.learner.today,
        is_in_interview=bool(visitor.interview),
    )


@router.get("/plans/{plan}")
def plan_page(visitor: CurrentVisitor, plan: str) -> HTMLResponse:
    study = visitor.study()
    today = study.learner.today
    dates = {"date": today, "tomorrow": today + timedelta(1)}
    return page(visitor.request, "study/plan.html", plan=study.plan(plan), **dates)


@router.get("/interviews")
def interviews_page(visitor: CurrentVisitor) -> HTMLResponse:
    study = visitor.study()
    return page(
        visitor.request,
        "study/interviews.html",
        interviews=study.interviews(),
        tracks=study.interview_tracks(),
        minutes=(FEWEST_MINUTES, USUAL_MINUTES, MOST_MINUTES),
    )


@router.get("/interviews/{interview}")
async def interview_page(visitor: CurrentVisitor, interview: str) -> HTMLResponse:
    found = await interview_of(visitor, interview)
    return page(visitor.request, "study/interview.html", interview=found)
