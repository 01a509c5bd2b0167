"""A learner's work as a whole: progress, export and import."""

import tempfile
from contextlib import suppress
from datetime import UTC, date
from functools import partial
from typing import Any, BinaryIO

from fastapi import HTTPException, Request, Response
from starlette.types import Receive, Scope, Send

from judge.models import api
from judge.paths import data_dir
from judge.progress import overview
from judge.progress.archive.exporting import export_work
from judge.progress.archive.importing import Import, largest_archive
from judge.progress.archive.notice import Imported
from judge.store.quotas import MB
from web.api.byte_budget import PIECE_BYTES, ClientTooSlow, Reservation
from web.api.messages import Json, Router, body_pieces, takes
from web.links import page_url
from web.site import CurrentVisitor, Visitor
from web.zones import AskedZone

# Counted for any transfer, however small, which limits how many connections hold buffers.
_LEAST_UPLOAD_BYTES = 8 * MB
_LEAST_DOWNLOAD_BYTES = MB // 2

router = Router(prefix="/api")


@router.get("/progress")
def get_progress(visitor: CurrentVisitor, zone: AskedZone) -> Json[api.Progress]:
    catalog = visitor.catalog
    found = overview.progress_of(visitor.store, visitor.owner, catalog.summaries(), zone or UTC)
    found = visitor.study(zone).with_plans_first(found)
    up_next = [
        api.SuggestedProblem.of(
            each.problem, url=page_url(catalog.address(each.problem)), reason=each.reason
        )
        for each in found.up_next
    ]
    return Json(api.Progress.of(found, up_next=up_next))


@router.get("/export", response_model=dict[str, Any])
async def export_archive(visitor: CurrentVisitor) -> Response:
    return _Export(visitor)


@router.post("/import", openapi_extra=takes({"type": "object", "description": "An export"}))
async def import_archive(visitor: CurrentVisitor, request: Request) -> Json[Imported]:
    site, owner = visitor.site, visitor.owner
    budgets = site.transfers.budgets_of(owner)
    with site.transfers.only_one(owner, "import"), budgets.uploads.reserve() as reservation:
        reservation.hold(_LEAST_UPLOAD_BYTES)
        try:
            # Not in the system's folder for these, which may be kept in memory.
            with tempfile.TemporaryFile(dir=data_dir()) as file:
                await _receive(visitor, request, reservation, file)
                job = Import(site.store, owner, file)
                async with budgets.importers:
                    async for _ in site.transfers.iterate_throttled(job.steps()):
                        pass
        except OSError as error:
            raise HTTPException(507, f"The server can't hold the file: {error.strerror}.") from None
    return Json(
        await site.transfers.run_throttled(lambda: job.outcome(visitor.catalog.summaries()))
    )


async def _receive(
    visitor: Visitor, request: Request, reservation: Reservation, file: BinaryIO
) -> None:
    limit, size = largest_archive(visitor.owner), 0
    too_large = f"Nothing was imported: the file is over the limit of {(limit or 0) // MB:,} MB."
    async for piece in body_pieces(request, reservation, limit, too_large):
        size += len(piece)
        reservation.hold(max(size, _LEAST_UPLOAD_BYTES))
        await visitor.site.transfers.run_throttled(partial(file.write, piece))


class _Export(Response):
    """A failure before the first piece is an ordinary error. After it, the connection is cut."""

    def __init__(self, visitor: Visitor) -> None:
        save_as = {"content-disposition": f'attachment; filename="mljudge-{date.today()}.json"'}
        super().__init__(headers=save_as, media_type="application/json")
        del self.headers["content-length"]
        self._visitor = visitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        site, owner = self._visitor.site, self._visitor.owner
        request, has_begun = Request(scope, receive), False
        with (
            site.transfers.only_one(owner, "export"),
            site.transfers.budgets_of(owner).downloads.reserve() as reservation,
            suppress(ClientTooSlow),
        ):
            reservation.hold(_LEAST_DOWNLOAD_BYTES)
            async for piece in site.transfers.iterate_throttled(export_work(site.store, owner)):
                # The piece, and the row and the text that it was made from.
                reservation.hold(max(4 * len(piece), _LEAST_DOWNLOAD_BYTES))
                if not has_begun:
                    head = {"status": 200, "headers": self.raw_headers}
                    await send({"type": "http.response.start", **head})
                    has_begun = True
                for start in range(0, len(piece), 2 * PIECE_BYTES):
                    part = {"body": piece[start : start + 2 * PIECE_BYTES], "more_body": True}
                    await reservation.wait_for(send({"type": "http.response.body", **part}))
                if await request.is_disconnected():
                    return
            await reservation.wait_for(send({"type": "http.response.body"}))
