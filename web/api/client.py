"""What `mljudge --server` reads, in the judge's own models. It acts through the other routes."""

from dataclasses import asdict
from datetime import timedelta, timezone
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query

from judge.catalog.catalog import BrokenProblem
from judge.catalog.caution import with_caution
from judge.client.replies import Broken, Index, Listed, PublicProblem
from judge.progress.overview import progress_of
from judge.progress.rejudged import rejudged_note
from judge.store.owners import is_guest
from web.api.messages import Json
from web.site import Visit

router = APIRouter(prefix="/api/client")

_DAY_SECONDS = 24 * 3600


@router.get("/index")
def get_index(visit: Visit) -> Json:
    # Every command starts here. It keeps no cookie, so a guest's work would be lost with it.
    if is_guest(visit.owner):
        needs = "The terminal and notebooks need an API token."
        raise HTTPException(401, needs, {"www-authenticate": "Bearer"})
    catalog = visit.site.catalog
    problems = [Listed(summary=each, address=catalog.address(each)) for each in catalog.summaries()]
    index = Index(packs=list(catalog.packs), problems=problems, faults=catalog.faults())
    return Json(index.model_dump(exclude_defaults=True))


@router.get("/problem")
def get_public_problem(visit: Visit, name: str) -> Json:
    site = visit.site
    try:
        problem = with_caution(site.sandbox, site.catalog.find(name))
    except BrokenProblem as broken:
        return Json(Broken(key=broken.key, faults=broken.faults).model_dump())
    public = PublicProblem.of(
        problem,
        open_hints=site.store.help.get(visit.owner, problem.key).hints,
        shares_reference=site.references.are_shared(problem),
        caps_attempts=any(a.max_attempts for a in site.store.assignments.open_with(problem.key)),
        rejudged_note=rejudged_note(site.store, visit.owner, problem.key),
    )
    return Json(public.model_dump(exclude_defaults=True))


@router.get("/standings")
def get_standings(visit: Visit) -> Json:
    standings = visit.site.store.history.standings(visit.owner)
    return Json({key: asdict(standing) for key, standing in standings.items()})


@router.get("/progress")
def get_progress_at_offset(
    visit: Visit, utc_offset: Annotated[int, Query(gt=-_DAY_SECONDS, lt=_DAY_SECONDS)] = 0
) -> Json:
    """By an offset in seconds, because Python can't tell a machine's time zone by name."""
    zone = timezone(timedelta(seconds=utc_offset))
    made = progress_of(visit.site.store, visit.owner, visit.site.catalog.summaries(), zone)
    return Json(made.model_dump(mode="json"))
