"""Where a hunt's link leads someone who has not seen its problem's reference."""

from fastapi import Response
from fastapi.responses import RedirectResponse

from judge.models.hunt import split_hunt_name
from web.api.messages import Router
from web.links import page_url
from web.pages.render import page
from web.site import CurrentVisitor

router = Router()


@router.get("/hunts/{problem}")
def hunt_start_page(visitor: CurrentVisitor, problem: str) -> Response:
    name, tags = split_hunt_name(problem)
    origin = visitor.catalog.find(name)
    if not tags or visitor.site.references.hunt_access(visitor.owner, origin) != "on_request":
        return RedirectResponse(page_url(problem), 303)
    return page(
        visitor.request,
        "hunt-start.html",
        title=origin.title,
        hunt=problem,
        bugs=len(tags),
        problem_url=page_url(visitor.catalog.address(origin)),
    )
