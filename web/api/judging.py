"""Run, Submit, custom input, and the submissions that they leave."""

import asyncio
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Query

from judge.desks.desk import Ticket
from judge.grading.custom import try_input
from judge.packs.catalog import BrokenProblem
from judge.result import Result
from judge.source import check_source
from judge.store.submissions import Kind, Submission
from web.api.messages import Body, Json, json_body
from web.site import Visit, Visitor

router = APIRouter(prefix="/api")


class Solution(Body):
    code: str
    retry_key: str | None = None


class Experiment(Body):
    code: str
    args: dict[str, str]


@router.post("/problems/{name}/submit")
async def submit(visit: Visit, name: str, body: Annotated[Solution, json_body(Solution)]) -> Json:
    return await _judge(visit, name, body, "submit")


@router.post("/problems/{name}/run")
async def run(visit: Visit, name: str, body: Annotated[Solution, json_body(Solution)]) -> Json:
    return await _judge(visit, name, body, "run")


@router.post("/problems/{name}/try")
async def try_custom_input(
    visit: Visit, name: str, body: Annotated[Experiment, json_body(Experiment)]
) -> Json:
    site = visit.site
    check_source(body.code)

    def work() -> Result:
        problem = site.catalog.find(name)
        compare = site.references.are_shared(problem)
        return try_input(site.sandbox, problem, body.code, body.args, compare=compare)

    return Json((await visit.experiment(work)).model_dump())


@router.get("/submissions")
def list_submissions(
    visit: Visit, problem: str | None = None, limit: Annotated[int, Query(ge=1, le=1000)] = 50
) -> Json:
    key = visit.site.catalog.find(problem).key if problem else None
    history = visit.site.store.submissions.history(visit.owner, key, limit=limit)
    return Json([_describe(submission) for submission in history])


@router.get("/submissions/{submission_id}")
def get_submission(visit: Visit, submission_id: int) -> Json:
    submissions = visit.site.store.submissions
    submission = submissions.get(visit.owner, submission_id)
    if submission is None:
        raise HTTPException(404, "You have no submission with that id.")
    if result := submissions.result(submission):
        return Json(_describe(submission) | result.model_dump())
    return Json(_describe(submission), 202)


async def _judge(visit: Visitor, name: str, body: Solution, kind: Kind) -> Json:
    site = visit.site

    def hand_in() -> Ticket:
        problem = site.catalog.find(name)
        return site.desk.hand_in(visit.owner, problem, body.code, kind, body.retry_key)

    try:
        # One thread hop for both steps, either of which can wait for the disk.
        ticket = await to_thread.run_sync(hand_in)
    except BrokenProblem as broken:
        return Json(Result.judge_error(str(broken)).model_dump())
    try:
        async with asyncio.timeout(site.settings.wait_seconds):
            result = await asyncio.wrap_future(ticket.result)
    except TimeoutError:
        where = {"location": f"/api/submissions/{ticket.id}"}
        return Json({"id": ticket.id, "verdict": None}, 202, where)
    return Json({"id": ticket.id} | result.model_dump())


def _describe(submission: Submission) -> dict[str, Any]:
    shown = ("id", "problem", "kind", "code", "created_at", "verdict", "passed", "total")
    return {field: getattr(submission, field) for field in shown}
