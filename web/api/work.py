"""A learner's work as a whole: progress, export and import."""

from datetime import date

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from judge.queue.shares import JudgeBusy
from judge.study import archive, progress
from web import views
from web.api.messages import Json, read_capped
from web.site import Visit

router = APIRouter(prefix="/api")


@router.get("/progress")
def get_progress(visit: Visit, time_zone: str = "UTC") -> Json:
    catalog = visit.site.catalog
    zone = progress.time_zone(time_zone)
    found = progress.progress_of(visit.site.store, visit.owner, catalog.summaries(), zone)
    up_next = [
        views.summary_view(each.problem)
        | {"url": views.page_url(catalog, each.problem), "reason": each.reason}
        for each in found.up_next
    ]
    return Json(found.model_dump(mode="json") | {"up_next": up_next})


@router.get("/export")
def export_work(visit: Visit) -> Response:
    save_as = {"content-disposition": f'attachment; filename="mljudge-{date.today()}.json"'}
    content = archive.export_work(visit.site.store, visit.owner)
    return Response(content, headers=save_as, media_type="application/json")


@router.post("/import")
async def import_work(visit: Visit, request: Request) -> Json:
    if visit.site.imports.locked():
        raise JudgeBusy
    async with visit.site.imports:
        data = await read_capped(request, archive.MAX_ARCHIVE_BYTES, str(archive.ArchiveTooLarge()))
        added = await to_thread.run_sync(archive.import_work, visit.site.store, visit.owner, data)
    return Json(added.model_dump())
