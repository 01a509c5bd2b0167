"""Problems, and what a learner keeps or opens on each: the draft, hints and the reference."""

from typing import Annotated

from fastapi import HTTPException
from pydantic import Field

from judge.models import api
from judge.models.problem import Problem
from judge.progress.joining_process import join_in_process
from judge.source import check_source
from web import views
from web.api.messages import Body, Json, Router, json_body
from web.site import Visit, Visitor

router = Router(prefix="/api/problems")


class EditorCode(Body):
    code: str


class DraftEdit(EditorCode):
    revision: int = Field(ge=0)


@router.get("")
def list_problems(visit: Visit) -> Json[list[api.ListedProblem]]:
    catalog, standings = visit.site.catalog, visit.site.store.history.standings(visit.owner)
    return Json([views.listed(catalog, each, standings) for each in catalog.summaries()])


@router.get("/{name}")
def get_problem(visit: Visit, name: str) -> Json[api.PublicProblem]:
    return Json(views.public(visit, visit.site.catalog.find(name)))


@router.get("/{name}/draft")
def get_draft(visit: Visit, name: str) -> Json[api.Draft]:
    return Json(views.draft(visit, visit.site.catalog.find(name)))


@router.put("/{name}/draft", responses={409: {"model": api.StaleDraftError | api.Error}})
def save_draft(
    visit: Visit, name: str, body: Annotated[DraftEdit, json_body(DraftEdit)]
) -> Json[api.Revision]:
    key, drafts = visit.site.catalog.key_of(name), visit.site.store.drafts
    draft = drafts.save(visit.owner, key, body.code, base_revision=body.revision)
    return Json(api.Revision.of(draft))


@router.delete("/{name}/draft/set-aside/{number}")
def discard_draft(visit: Visit, name: str, number: int) -> Json[api.Reply]:
    visit.site.store.drafts.discard(visit.owner, visit.site.catalog.key_of(name), number)
    return Json(api.Reply())


@router.get("/{name}/accepted")
def get_accepted_code(visit: Visit, name: str) -> Json[api.Code]:
    return Json(api.Code(code=_accepted_code(visit, visit.site.catalog.find(name))))


@router.post("/{name}/accepted/join")
async def join_accepted_code(
    visit: Visit, name: str, body: Annotated[EditorCode, json_body(EditorCode)]
) -> Json[api.JoinedCode]:
    check_source(body.code)

    def work() -> api.JoinedCode:
        problem = visit.site.catalog.find(name)
        joined = join_in_process(body.code, _accepted_code(visit, problem), problem.function)
        notice = f"Your {problem.function} is now in the editor.{joined.notice}"
        return api.JoinedCode(code=joined.code, notice=notice)

    return Json(await visit.experiment(work))


@router.get("/{name}/hints")
def get_open_hints(visit: Visit, name: str) -> Json[api.Hints]:
    return Json(views.open_hints(visit, visit.site.catalog.find(name)))


@router.put("/{name}/hints/{count}")
def open_hints(visit: Visit, name: str, count: int) -> Json[api.Hints]:
    problem = visit.site.catalog.find(name)
    if not 1 <= count <= len(problem.hints):
        raise HTTPException(404, f"There is no such hint. This problem has {len(problem.hints)}.")
    visit.site.store.help.open_hints(visit.owner, problem.key, count)
    return Json(views.open_hints(visit, problem))


@router.get("/{name}/reference")
def get_reference(visit: Visit, name: str) -> Json[api.Reference]:
    problem = visit.site.catalog.find(name)
    access = visit.site.references.access(visit.owner, problem)
    return Json(api.Reference(access=access, code=problem.reference if access == "open" else None))


@router.put("/{name}/reference")
def reveal_reference(visit: Visit, name: str) -> Json[api.Reference]:
    code = visit.site.references.reveal(visit.owner, visit.site.catalog.find(name))
    return Json(api.Reference(access="open", code=code))


def _accepted_code(visit: Visitor, problem: Problem) -> str:
    code = visit.site.store.history.accepted_code(visit.owner, problem.key)
    if code is None:
        raise HTTPException(404, f"You have no accepted code for {problem.title} yet.")
    return code
