"""The pages."""

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from judge.catalog.caution import with_caution
from judge.markdown import render
from judge.progress.archive.importing import largest_archive
from judge.progress.overview import absent_prerequisites, next_problem, prerequisites
from web import views
from web.assets import NOTICES
from web.pages.listing import list_view
from web.pages.render import page
from web.site import Visit

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
def problem_list(request: Request, visit: Visit) -> HTMLResponse:
    return page(request, "list.html", **list_view(visit, request.query_params))


@router.api_route("/problems/{name}", methods=["GET", "HEAD"])
def problem_page(request: Request, visit: Visit, name: str) -> HTMLResponse:
    site = visit.site
    problem = with_caution(site.sandbox, site.catalog.find(name))
    entries = views.entries(visit)
    this = entries[problem.key]
    pack = [entry for entry in entries.values() if entry.summary.pack == problem.pack]
    track = [entry for entry in pack if entry.summary.track == problem.track]
    index = track.index(this)
    summaries = [entry.summary for entry in entries.values()]
    earlier = prerequisites(summaries, problem)
    onward = next_problem(summaries, problem)
    following = entries[onward.key] if onward else None
    next_track = onward.track if onward and this is track[-1] else None
    for_scripts = {
        "api": f"/api{this.url}",
        "draft": views.draft_view(visit, problem),
        "rejudged": views.rejudged_view(visit, problem),
        "hints": views.open_hints(visit, problem),
        "returns_tuple": ") -> tuple[" in problem.starter,
        "has_lesson": bool(problem.lesson),
        "shares_reference": site.references.are_shared(problem),
        "next": following and {"url": following.url, "title": following.summary.title},
        "next_track": next_track,
        "repository": site.settings.repository_url,
    }
    return page(
        request,
        "problem.html",
        problem=views.problem_view(problem) | for_scripts,
        statement=render(problem.statement),
        lesson=render(problem.lesson or ""),
        solved=this.status == "solved",
        assigned=views.assigned(visit, problem) if site.settings.hosted else [],
        builds_on=[entries[each.key] for each in earlier],
        builds_on_absent=absent_prerequisites(problem, earlier),
        previous=track[index - 1] if index else None,
        following=following,
        position=index + 1,
        track_length=len(track),
    )


@router.api_route("/progress", methods=["GET", "HEAD"])
def progress_page(request: Request, visit: Visit) -> HTMLResponse:
    return page(request, "progress.html", max_archive_bytes=largest_archive(visit.owner))


@router.get("/licences")
def licences() -> FileResponse:
    return FileResponse(NOTICES)
