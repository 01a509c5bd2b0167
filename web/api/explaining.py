"""The search that follows a wrong verdict."""

import asyncio
from collections.abc import Callable

from anyio import to_thread
from fastapi import HTTPException

from judge.explain.explain import explain
from judge.grading.grade import judge_failed
from judge.models.explanation import Explanation
from judge.models.problem import Problem
from judge.models.public import ExplainTurnedOff
from judge.queue.explains import NoTimeToExplain
from judge.sandbox.base import SandboxError
from judge.source import check_source, normalise
from judge.store.owners import guest_owner
from web.api.messages import Body, Json, Router
from web.auth.address import address_of
from web.site import CurrentVisitor

router = Router(prefix="/api/problems")

# In seconds. Or scripts that ask again at once would keep the server busy with refusing them.
_PAUSE_BEFORE_REFUSING = 0.5


class ExplainRequest(Body):
    code: str
    edits: bool = False


@router.post("/{name}/explain")
async def explain_code(
    visitor: CurrentVisitor, name: str, body: ExplainRequest
) -> Json[Explanation]:
    site = visitor.site
    check_source(body.code)

    def find() -> Problem:
        problem = site.catalog.find(name)
        if not site.references.may_explain(problem):
            raise ExplainTurnedOff
        return problem

    def search(is_wanted: Callable[[], bool]) -> Explanation:
        return explain(
            site.sandbox,
            problem,
            normalise(body.code),
            show_worked=site.references.are_shared(problem),
            show_edits=body.edits,
            is_wanted=is_wanted,
        )

    problem = await to_thread.run_sync(find)
    # It takes no `Visitor.turn`, which would keep verdicts waiting behind it.
    address = address_of(visitor.request, site.settings)
    owner = guest_owner(address) if visitor.is_new_guest else visitor.owner
    try:
        outcome = asyncio.wrap_future(site.queue.explains.submit(owner, search, address))
    except NoTimeToExplain:
        await asyncio.sleep(_PAUSE_BEFORE_REFUSING)
        raise
    try:
        return Json(await visitor.while_connected(outcome))
    except SandboxError as error:
        raise HTTPException(503, judge_failed(str(error)).message) from None
