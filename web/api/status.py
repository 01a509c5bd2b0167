"""The site as a whole."""

from fastapi import HTTPException

from judge.models.api import Health, SiteInfo
from judge.store.owners import is_guest
from web.api.messages import Json, Router
from web.site import TheSite, Visit

router = Router()


@router.get("/api/site")
def get_site(visit: Visit) -> Json[SiteInfo]:
    packs, faults = list(visit.site.catalog.packs), list(map(str, visit.site.catalog.faults()))
    return Json(SiteInfo(packs=packs, faults=faults, is_guest=is_guest(visit.owner)))


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(site: TheSite) -> Json[Health]:
    if trouble := await site.trouble():
        raise HTTPException(503, trouble)
    return Json(Health(status="ok"))
