"""Puts the web app together."""

from fastapi import FastAPI, HTTPException
from starlette.middleware.gzip import GZipMiddleware

from web.api import accounts, building_on, client, judging, pictures, problems, work
from web.api.messages import Json
from web.assets import Assets
from web.auth import guest_work
from web.auth.gate import Gate
from web.courses import coursework, teaching
from web.errors import explain_errors
from web.pages import accounts as account_pages
from web.pages import problems as problem_pages
from web.site import Site, TheSite
from web.timing import Timing


def create_app(site: Site) -> FastAPI:
    # FastAPI's documentation pages load their scripts from other hosts.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.site = site
    for routes in (building_on, client, judging, pictures, problems, work, problem_pages):
        app.include_router(routes.router)
    if site.settings.hosted:
        for routes in (accounts, account_pages, coursework, guest_work, teaching):
            app.include_router(routes.router)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"])
    app.mount("/static", Assets())
    explain_errors(app, hosted=site.settings.hosted)
    # Most Results are under this size, and would take longer to compress than to send.
    app.add_middleware(GZipMiddleware, minimum_size=8192, compresslevel=6)
    app.add_middleware(Gate, site)
    app.add_middleware(Timing)
    return app


async def _health(site: TheSite) -> Json:
    if trouble := await site.trouble():
        raise HTTPException(503, trouble)
    return Json({"status": "ok"})
