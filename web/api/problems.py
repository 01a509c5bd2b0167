"""Problems, and what a learner keeps or opens on each: the draft, hints and the reference."""

from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import Field

from judge.catalog.caution import with_caution
from judge.store.drafts import DraftConflict
from web import views
from web.api.messages import Body, Json, json_body
from web.site import Visit

router = APIRouter(prefix="/api/problems")


class Edit(Body):
    code: str
    revision: int = Field(ge=0)


@router.get("")
def list_problems(visit: Visit) -> Json:
    entries = views.entries(visit).values()
    return Json([views.summary_view(each.summary) | {"status": each.status} for each in entries])


@router.get("/{name}")
def get_problem(visit: Visit, name: str) -> Json:
    problem = with_caution(visit.site.sandbox, visit.site.catalog.find(name))
    texts = {"statement": problem.statement, "lesson": problem.lesson}
    return Json(views.problem_view(problem) | texts)


@router.get("/{name}/draft")
def get_draft(visit: Visit, name: str) -> Json:
    return Json(views.draft_view(visit, visit.site.catalog.find(name)))


@router.put("/{name}/draft")
def save_draft(visit: Visit, name: str, edit: Annotated[Edit, json_body(Edit)]) -> Json:
    key, drafts = visit.site.catalog.key_of(name), visit.site.store.drafts
    try:
        draft = drafts.save(visit.owner, key, edit.code, base_revision=edit.revision)
    except DraftConflict as conflict:
        newer = {"code": conflict.newer.code, "revision": conflict.newer.revision}
        return Json({"error": str(conflict), "draft": newer}, 409)
    return Json({"revision": draft.revision})


@router.delete("/{name}/draft/set-aside/{number}")
def discard_draft(visit: Visit, name: str, number: int) -> Json:
    visit.site.store.drafts.discard(visit.owner, visit.site.catalog.key_of(name), number)
    return Json({})


@router.get("/{name}/accepted")
def get_accepted_code(visit: Visit, name: str) -> Json:
    problem = visit.site.catalog.find(name)
    code = visit.site.store.history.accepted_code(visit.owner, problem.key)
    if code is None:
        raise HTTPException(404, f"You have no accepted code for {problem.title} yet.")
    return Json({"code": code})


@router.put("/{name}/hints/{count}")
def open_hints(visit: Visit, name: str, count: int) -> Json:
    problem = visit.site.catalog.find(name)
    if not 1 <= count <= len(problem.hints):
        raise HTTPException(404, f"There is no such hint. This problem has {len(problem.hints)}.")
    visit.site.store.help.open_hints(visit.owner, problem.key, count)
    return Json({"hints": views.open_hints(visit, problem)})


@router.get("/{name}/reference")
def get_reference(visit: Visit, name: str) -> Json:
    problem = visit.site.catalog.find(name)
    access = visit.site.references.access(visit.owner, problem)
    return Json({"access": access, "code": problem.reference if access == "open" else None})


@router.put("/{name}/reference")
def reveal_reference(visit: Visit, name: str) -> Json:
    code = visit.site.references.reveal(visit.owner, visit.site.catalog.find(name))
    return Json({"access": "open", "code": code})
