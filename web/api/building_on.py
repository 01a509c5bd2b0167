"""Adding a learner's accepted code for one problem to what they are writing for another."""

from typing import Annotated

from fastapi import APIRouter, HTTPException

from judge.progress.joining_process import join_in_process
from judge.source import check_source
from web.api.messages import Body, Json, json_body
from web.site import Visit

router = APIRouter(prefix="/api/problems")


class Unfinished(Body):
    code: str


@router.post("/{name}/accepted/join")
async def join_accepted_code(
    visit: Visit, name: str, body: Annotated[Unfinished, json_body(Unfinished)]
) -> Json:
    check_source(body.code)

    def work() -> Json:
        problem = visit.site.catalog.find(name)
        earlier = visit.site.store.history.accepted_code(visit.owner, problem.key)
        if earlier is None:
            raise HTTPException(404, f"You have no accepted code for {problem.title} yet.")
        joined = join_in_process(body.code, earlier, problem.function)
        notice = f"Your {problem.function} is now in the editor.{joined.notice}"
        return Json({"code": joined.code, "notice": notice})

    return await visit.experiment(work)
