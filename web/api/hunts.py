"""Starts a bug hunt. From then on it is a problem, and has every route that a problem has."""

from anyio import to_thread
from fastapi import Request

from judge.courses.hunts import open_hunt_in, own_hunt
from judge.models.api import BegunHunt
from judge.models.hunt import is_hunt_name
from web.api.messages import Body, Json, Router
from web.site import CurrentVisitor, visitor_of

router = Router(prefix="/api")


class HuntRequest(Body):
    problem: str
    bugs: int | None = None
    seed: int | None = None


@router.post("/hunts")
async def begin_hunt(visitor: CurrentVisitor, body: HuntRequest) -> Json[BegunHunt]:
    def work() -> BegunHunt:
        named = visitor.catalog.find(body.problem[:500].encode(errors="replace").decode())
        site, store = visitor.site, visitor.store
        if site.settings.hosted and (assigned := open_hunt_in(store, visitor.owner, named.key)):
            hunt = own_hunt(store, visitor.catalog, site.sandbox, *assigned)
            return site.hunts.begin(visitor.owner, hunt, None, None)
        return site.hunts.begin(visitor.owner, named, body.bugs, body.seed)

    return Json(await visitor.run_unstored(work))


async def guard_hunts(request: Request) -> None:
    """Runs before every route, so that none shows or judges a hunt that is closed to the caller.

    Planting a hunt's bugs for the first time comes out of the caller's share of the judges.
    """
    served = request.path_params.get("name")
    if not is_hunt_name(name := served or request.query_params.get("problem", "")):
        return
    visitor = await visitor_of(request)

    def check() -> None:
        if served:
            visitor.site.references.check_hunt(visitor.owner, visitor.catalog.find(name))
        else:  # A list of one's own Submits stays open.
            visitor.catalog.key_of(name)

    if visitor.catalog.has_planted(name):
        await to_thread.run_sync(check)
    else:
        await visitor.run_unwatched(check)
