"""The pages."""

from functools import partial

from fastapi.responses import FileResponse, HTMLResponse

from judge.models import api
from judge.models.library import TITLES
from judge.progress.archive.importing import largest_archive
from judge.progress.order import next_problem, prerequisites
from web import views
from web.api.messages import Router
from web.assets import NOTICES
from web.links import task_url
from web.pages.listing import list_view
from web.pages.render import page
from web.site import CurrentVisitor

router = Router()

_LIBRARY_COOKIE = "mljudge_library"
_YEAR_SECONDS = 365 * 24 * 3600


@router.api_route("/", methods=["GET", "HEAD"])
def problem_list(visitor: CurrentVisitor) -> HTMLResponse:
    listing = list_view(visitor, visitor.request.query_params)
    return page(visitor.request, "list.html", today=visitor.study().today(), **listing)


@router.api_route("/problems/{name}", methods=["GET", "HEAD"])
def problem_page(visitor: CurrentVisitor, name: str) -> HTMLResponse:
    site, store, owner = visitor.site, visitor.store, visitor.owner
    problem = visitor.catalog.find(name)
    asked, preferred = (
        visitor.request.query_params.get("library"),
        visitor.request.cookies.get(_LIBRARY_COOKIE),
    )
    library = views.offered(problem, asked, views.usual_library(visitor, problem, preferred))
    public = views.public(visitor, problem.in_library(library)).in_library(library)
    summaries = visitor.catalog.summaries()
    listed = partial(views.listed, visitor.catalog, standings=store.history.standings(owner))
    track = [p for p in summaries if (p.pack, p.track) == (problem.pack, problem.track)]
    index = [p.key for p in track].index(problem.origin)
    this, onward = listed(problem), next_problem(summaries, problem)
    study, along_track = visitor.study(), onward and listed(onward)
    task = study.next_after(problem)
    for_scripts = api.ProblemPage.of(
        public,
        api=f"/api{this.url}",
        library=library,
        draft=views.draft(visitor, problem, library),
        rejudged=store.history.news(owner, problem.key),
        hints=views.open_hints(visitor, problem).hints,
        has_lesson=bool(public.lesson),
        next=api.Link(title=task.title, url=task_url(task)) if task else along_track,
        next_track=onward.track if onward and not task and onward not in track else None,
        repository=site.settings.repository_url,
    )
    response = page(
        visitor.request,
        "problem.html",
        library_titles=TITLES,
        lack=site.queue.get_ready_for(library),
        problem=for_scripts,
        statement=views.prose(problem, public.statement),
        lesson=views.prose(problem, public.lesson or ""),
        solved=this.status == "solved",
        loop_free=this.loop_free,
        assigned=views.open_assignments(visitor, problem),
        builds_on=[listed(each) for each in prerequisites(summaries, problem)],
        origin=listed(track[index]) if problem.origin != problem.key else None,
        interview=study.today().interview if visitor.interview else None,
        following=along_track,
        reference_is_unseen=site.references.hunt_access(owner, problem) == "on_request",
        previous=listed(track[index - 1]) if index else None,
        position=index + 1,
        track_length=len(track),
    )
    if asked == library:
        is_secure = (site.settings.public_origin or "").startswith("https:")
        response.set_cookie(
            _LIBRARY_COOKIE, library, _YEAR_SECONDS, httponly=True, secure=is_secure
        )
    return response


@router.api_route("/progress", methods=["GET", "HEAD"])
def progress_page(visitor: CurrentVisitor) -> HTMLResponse:
    return page(visitor.request, "progress.html", max_archive_bytes=largest_archive(visitor.owner))


@router.get("/licences")
def licences() -> FileResponse:
    return FileResponse(NOTICES)
