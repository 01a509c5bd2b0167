"""Run, Submit, custom input, and the submissions that they leave."""

import asyncio
from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Any

from anyio import to_thread
from fastapi import HTTPException, Query
from fastapi.responses import StreamingResponse

from judge.courses.counting import countings
from judge.grading.custom import try_input
from judge.models import api
from judge.models.result import Result
from judge.source import check_source
from judge.store.submissions import SubmissionKind
from web.api.messages import Body, Json, Router, to_json
from web.api.withholding import check_open, check_readable, told
from web.site import ClientLeft, CurrentVisitor, Visitor

router = Router(prefix="/api")

VerdictOrId = Json[api.SubmissionResult | api.Waiting]
_NOT_YET: dict[int | str, dict[str, Any]] = {202: {"model": api.Waiting}}


class Solution(Body):
    code: str
    retry_key: str | None = None


class CustomInput(Body):
    code: str
    args: dict[str, str]


@router.post("/problems/{name}/submit", responses=_NOT_YET)
async def submit(visitor: CurrentVisitor, name: str, body: Solution) -> VerdictOrId:
    async with visitor.turn_at(name, outlasts_caller=True):
        return await _judge(visitor, name, body, "submit")


@router.post("/problems/{name}/run", responses=_NOT_YET)
async def run(visitor: CurrentVisitor, name: str, body: Solution) -> VerdictOrId:
    async with visitor.turn_at(name):
        return await _judge(visitor, name, body, "run")


@router.post("/problems/{name}/try")
async def try_custom_input(visitor: CurrentVisitor, name: str, body: CustomInput) -> Json[Result]:
    site = visitor.site
    check_source(body.code)

    def work() -> Result:
        problem = visitor.catalog.find(name)
        compare = site.references.are_shared(problem) and not visitor.interview
        return try_input(site.sandbox, problem, body.code, body.args, compare=compare)

    return Json(await visitor.run_unstored(work))


@router.get("/submissions", response_model=list[api.Submission])
def list_submissions(
    visitor: CurrentVisitor,
    problem: str | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> StreamingResponse:
    history = visitor.store.history
    wanted = {"problem": visitor.catalog.key_of(problem)} if problem else {}
    check_open(visitor, wanted.get("problem"))

    def as_json() -> Iterator[bytes]:
        opening = b"["
        for piece in filter(None, history.pieces(visitor.owner, limit=limit, **wanted)):
            changes = history.changes([each.id for each in piece])
            rows = [api.Submission.of(each, rejudged=changes.get(each.id)) for each in piece]
            yield opening + to_json(rows)[1:-1]
            opening = b","
        yield b"]" if opening == b"," else b"[]"

    chunks = as_json()
    # The first is made now, so that a fault of the database gets its own status.
    return StreamingResponse(chain([next(chunks)], chunks), media_type=Json.media_type)


@router.get("/submissions/{submission_id}", responses={202: {"model": api.Submission}})
def get_submission(
    visitor: CurrentVisitor, submission_id: int
) -> Json[api.JudgedSubmission | api.Submission]:
    store = visitor.store
    submission = store.submissions.get(visitor.owner, submission_id)
    if submission is None:
        raise HTTPException(404, "You have no submission with that id.")
    check_readable(visitor, submission)
    change = store.history.changes([submission.id]).get(submission.id)
    described = api.Submission.of(submission, rejudged=change)
    if result := store.submissions.result(submission):
        fields = dict(described) | dict(told(visitor, result))
        fields["assignments"] = countings(store, submission)
        return Json(api.JudgedSubmission.model_construct(**fields))
    if submission.kind == "run":
        store.runs.note_awaited(visitor.owner, submission.id)
    return Json(described, 202)


async def _judge(visitor: Visitor, name: str, body: Solution, kind: SubmissionKind) -> VerdictOrId:
    site, store = visitor.site, visitor.store
    pending = await to_thread.run_sync(
        site.queue.hand_in, visitor.owner, name, body.code, kind, body.retry_key, visitor.catalog
    )
    number = pending.submission.id
    try:
        async with asyncio.timeout(site.settings.wait_seconds):
            verdict = asyncio.wrap_future(pending.result)
            result = await (visitor.while_connected(verdict) if kind == "run" else verdict)
    except TimeoutError:
        where = {"location": f"/api/submissions/{number}"}
        return Json(api.Waiting(id=number, verdict=None), 202, where)
    except ClientLeft:
        await to_thread.run_sync(site.queue.withdraw, pending)
        raise
    if result.diagnosis:
        result = await to_thread.run_sync(told, visitor, result)
    may_count = kind == "submit" and site.settings.hosted and pending.submission.may_be_assigned
    credits = await to_thread.run_sync(countings, store, pending.submission) if may_count else []
    fields: dict[str, Any] = dict(result, id=number, assignments=credits)
    return Json(api.SubmissionResult.model_construct(**fields))  # It is valid already.
