"""Puts the web app together."""

from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from web.assets import Assets
from web.auth.middleware import AccessMiddleware
from web.errors import explain_errors
from web.openapi import openapi_document
from web.routes import all_routes
from web.site import Site
from web.timing import TimingMiddleware


def create_app(site: Site) -> FastAPI:
    app = FastAPI(
        # `include_router` would build every route's validators again.
        routes=list(all_routes(hosted=site.settings.hosted).routes),
        # FastAPI's documentation pages load their scripts from other hosts.
        openapi_url=None,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.site = site

    @app.get("/api/openapi.json")
    def describe_api() -> dict[str, Any]:
        return openapi_document(hosted=site.settings.hosted)

    app.mount("/static", Assets())
    explain_errors(app, hosted=site.settings.hosted)
    # Most Results are under this size, and would take longer to compress than to send.
    app.add_middleware(GZipMiddleware, minimum_size=8192, compresslevel=6)
    app.add_middleware(AccessMiddleware, site)
    app.add_middleware(TimingMiddleware)
    return app
