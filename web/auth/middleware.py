"""Refuses strangers, names the request's owner, and adds the safety headers.

It is plain ASGI, because Starlette's request middleware costs each Submit a task and a stream.
"""

from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.errors import UserError
from web.auth.guards import objection_to
from web.auth.identity import Cookies, identify
from web.auth.local_user import is_own_user
from web.auth.passwords import is_same
from web.errors import error_response, explain
from web.site import Site

_HEADERS = {
    "cache-control": "no-store",
    # CodeMirror and KaTeX write style attributes. No script is inline.
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
_NEEDS_TOKEN = (
    "Code runs without a working sandbox here, so this server wants its token. "
    "Open the address that `mljudge serve` printed, or send `Authorization: Bearer TOKEN`."
)
_ANOTHER_USER = (
    "This is a personal server, and another user of this machine started it. "
    "Start your own with `mljudge serve --port 0`, as the user who opens it."
)


class AccessMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._settings = site.settings
        self._store = site.store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp = self._app
        cookies = None
        # The assets are the same for all, and a refusal needs them to look right.
        if scope["type"] == "http" and not scope["path"].startswith("/static/"):
            request = Request(scope)
            scope["mljudge.cookies"] = cookies = Cookies(request, self._settings)
            answer = self._refusal(request) or await self._identify(request)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                for cookie in cookies.headers.values() if cookies else ():
                    headers.append("set-cookie", cookie)
            await send(message)

        await answer(scope, receive, send_with_headers)

    async def _identify(self, request: Request) -> ASGIApp:
        try:
            identity = await identify(request, self._settings, self._store)
        except UserError as error:
            return explain(request, error, hosted=self._settings.hosted)
        request.scope["mljudge.identity"] = identity
        return self._app

    def _refusal(self, request: Request) -> Response | None:
        if objection := objection_to(request, self._settings):
            return error_response(request, 403, objection)
        scope = request.scope
        if self._settings.hosted or scope["path"] == "/healthz":
            return None
        if self._settings.token:
            return _demand_token(request, self._settings.token)
        if not (scope["client"] and is_own_user(scope["client"], scope["server"])):
            return error_response(request, 403, _ANOTHER_USER)
        return None


def _demand_token(request: Request, token: str) -> Response | None:
    # A host's cookies reach all of its ports, so each server needs a name of its own.
    name = f"mljudge_token_{request.scope['server'][1]}"
    if request.method == "GET" and is_same(request.query_params.get("token", ""), token):
        path = "/" + quote(request.scope["path"].lstrip("/"))
        query = request.url.remove_query_params("token").query
        response = RedirectResponse(f"{path}?{query}" if query else path, 303)
        response.set_cookie(name, token, httponly=True, samesite="lax")
        return response
    bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
    if is_same(request.cookies.get(name, ""), token) or is_same(bearer, token):
        return None
    return error_response(request, 401, _NEEDS_TOKEN, {"www-authenticate": "Bearer"})
