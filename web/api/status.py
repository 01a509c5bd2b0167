"""The site as a whole."""

from fastapi import HTTPException

from judge.models.api import Health, SiteInfo
from judge.store.owners import is_guest
from web.api.messages import Json, Router
from web.site import CurrentSite, CurrentVisitor

router = Router()


@router.get("/api/site")
def get_site(visitor: CurrentVisitor) -> Json[SiteInfo]:
    packs, faults = list(visitor.catalog.packs), list(map(str, visitor.catalog.faults()))
    return Json(SiteInfo(packs=packs, faults=faults, is_guest=is_guest(visitor.owner)))


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(site: CurrentSite) -> Json[Health]:
    if trouble := await site.trouble():
        raise HTTPException(503, trouble)
    return Json(Health(status="ok"))
