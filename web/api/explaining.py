"""The search that follows a wrong verdict."""

from judge.explain.explain import explain
from judge.models.explanation import Explanation
from judge.source import check_source, normalise
from web.api.messages import Body, Json, Router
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

    def work() -> Explanation:
        problem = site.catalog.find(name)
        return explain(
            site.sandbox,
            problem,
            normalise(body.code),
            show_worked=site.references.are_shared(problem),
            show_edits=body.edits,
        )

    return Json(await visitor.run_unstored(work))
