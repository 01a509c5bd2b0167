"""The search that follows a wrong verdict."""

from collections.abc import Callable

from anyio import to_thread

from judge.explain.explain import explain
from judge.models.explanation import Explanation
from judge.models.problem import Problem
from judge.models.public import ExplainTurnedOff
from judge.source import check_source, normalise
from web.api.messages import Body, Json, Router
from web.api.spare_time import in_spare_time
from web.site import CurrentVisitor

router = Router(prefix="/api/problems")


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
        problem = visitor.catalog.find(name)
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
    return Json(await in_spare_time(visitor, search))
