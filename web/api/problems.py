"""Problems, and what a learner keeps or opens on each: the draft, hints and the reference."""

from fastapi import HTTPException
from pydantic import Field

from judge.catalog.catalog import BrokenProblem
from judge.models import api
from judge.models.library import Library
from judge.models.problem import Problem
from judge.models.public import PublicProblem, Reply
from judge.progress.joining_process import join_in_process
from judge.source import check_source
from judge.store.drafts import DraftConflict, draft_key, problem_of
from web import views
from web.api.messages import Body, Json, Router
from web.api.withholding import check_open
from web.site import CurrentVisitor, Visitor

router = Router(prefix="/api/problems")


class EditorCode(Body):
    code: str


class DraftEdit(EditorCode):
    revision: int = Field(ge=0)
    library: Library | None = None


@router.get("")
def list_problems(visitor: CurrentVisitor) -> Json[list[api.ListedProblem]]:
    catalog, standings = visitor.catalog, visitor.store.history.standings(visitor.owner)
    return Json([views.listed(catalog, each, standings) for each in catalog.summaries()])


@router.get("/{name}")
def get_problem(visitor: CurrentVisitor, name: str) -> Json[PublicProblem]:
    return Json(views.public(visitor, visitor.catalog.find(name)))


@router.get("/{name}/draft")
def get_draft(
    visitor: CurrentVisitor, name: str, library: Library | None = None
) -> Json[api.Draft]:
    problem = visitor.catalog.find(name)
    return Json(views.draft(visitor, problem, views.offered(problem, library)))


@router.put("/{name}/draft", responses={409: {"model": api.StaleDraftError | api.Error}})
def save_draft(visitor: CurrentVisitor, name: str, body: DraftEdit) -> Json[api.Revision]:
    try:
        problem = visitor.catalog.find(name)
        key = draft_key(problem.key, views.offered(problem, body.library))
    except BrokenProblem as broken:
        key = draft_key(broken.key, body.library or "numpy")
    try:
        draft = visitor.store.drafts.save(
            visitor.owner, key, body.code, base_revision=body.revision
        )
    except DraftConflict:
        check_open(visitor, problem_of(key))  # The reply would hold earlier code.
        raise
    return Json(api.Revision.of(draft))


@router.delete("/{name}/draft/set-aside/{number}")
def discard_draft(visitor: CurrentVisitor, name: str, number: int) -> Json[Reply]:
    visitor.store.drafts.discard(visitor.owner, visitor.catalog.key_of(name), number)
    return Json(Reply())


@router.get("/{name}/accepted")
def get_accepted_code(visitor: CurrentVisitor, name: str) -> Json[api.Code]:
    return Json(api.Code(code=_accepted_code(visitor, visitor.catalog.find(name))))


@router.post("/{name}/accepted/join")
async def join_accepted_code(
    visitor: CurrentVisitor, name: str, body: EditorCode
) -> Json[api.JoinedCode]:
    check_source(body.code)

    def work() -> api.JoinedCode:
        problem = visitor.catalog.find(name)
        joined = join_in_process(body.code, _accepted_code(visitor, problem), problem.function)
        notice = f"Your {problem.function} is now in the editor.{joined.notice}"
        return api.JoinedCode(code=joined.code, notice=notice)

    return Json(await visitor.run_unstored(work))


@router.get("/{name}/hints")
def get_open_hints(visitor: CurrentVisitor, name: str) -> Json[api.Hints]:
    return Json(views.open_hints(visitor, visitor.catalog.find(name)))


@router.put("/{name}/hints/{count}")
def open_hints(visitor: CurrentVisitor, name: str, count: int) -> Json[api.Hints]:
    problem = visitor.catalog.find(name)
    if not 1 <= count <= (there_are := len(visitor.site.references.hints_of(problem))):
        raise HTTPException(404, f"There is no such hint. This problem has {there_are}.")
    visitor.store.help.open_hints(visitor.owner, problem.key, count)
    return Json(views.open_hints(visitor, problem))


@router.get("/{name}/reference")
def get_reference(
    visitor: CurrentVisitor, name: str, library: Library | None = None
) -> Json[api.Reference]:
    problem = visitor.catalog.find(name)
    access = visitor.site.references.access(visitor.owner, problem)
    if access != "open":
        return Json(api.Reference(access=access, code=None))
    return Json(_opened(problem, problem.reference_in(library)))


@router.put("/{name}/reference")
def reveal_reference(
    visitor: CurrentVisitor, name: str, library: Library | None = None
) -> Json[api.Reference]:
    problem = visitor.catalog.find(name)
    return Json(_opened(problem, visitor.site.references.reveal(visitor.owner, problem, library)))


def _opened(problem: Problem, code: str) -> api.Reference:
    bugs = problem.planted.bugs if problem.planted else []
    return api.Reference(access="open", code=code, bugs=bugs)


def _accepted_code(visitor: Visitor, problem: Problem) -> str:
    code = visitor.store.history.accepted_code(visitor.owner, problem.key)
    if code is None:
        raise HTTPException(404, f"You have no accepted code for {problem.title} yet.")
    return code
