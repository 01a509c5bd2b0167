"""Every error as a sentence: JSON under /api, and a page elsewhere."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from urllib.parse import quote, urlencode

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from judge.catalog.catalog import (
    AmbiguousProblem,
    BrokenProblem,
    UnclearName,
    UnknownHunt,
    UnknownProblem,
)
from judge.errors import UserError
from judge.models.api import BrokenProblemError, Error, InInterviewError, SavedCode, StaleDraftError
from judge.models.public import ExplainTurnedOff, InInterview
from judge.progress.references import HuntClosed, HuntNotBegun, ReferenceClosed, RoundClosed
from judge.queue.explains import ExplainOvertaken, NoTimeToExplain
from judge.queue.shares import JudgeBusy, ShareUsedUp
from judge.source import SourceTooLarge
from judge.store.accounts import NameTaken, UnknownAccount
from judge.store.database import StoreUnavailable
from judge.store.drafts import DraftConflict
from judge.store.joining import CannotJoin
from judge.store.marks import AttemptsUsedUp
from judge.store.place_rows import NotFound
from judge.store.quotas import QuotaExceeded
from judge.store.submissions import RetryKeyReused
from judge.store.throttle import TooManyTries
from judge.study.plans import UnknownPlan
from judge.study.study import UnknownInterview
from web.api.messages import Json, describe_invalid
from web.auth.identity import SignInNeeded, identity_of
from web.auth.passwords import WrongPassword
from web.pages.render import page

log = logging.getLogger(__name__)

_STATUSES = {
    SignInNeeded: 401,
    AttemptsUsedUp: 403,
    CannotJoin: 403,
    ExplainTurnedOff: 403,
    HuntClosed: 403,
    HuntNotBegun: 403,
    InInterview: 403,
    ReferenceClosed: 403,
    RoundClosed: 403,
    WrongPassword: 403,
    NotFound: 404,
    UnknownAccount: 404,
    UnknownHunt: 404,
    UnknownInterview: 404,
    UnknownPlan: 404,
    UnknownProblem: 404,
    AmbiguousProblem: 409,
    DraftConflict: 409,
    ExplainOvertaken: 409,
    NameTaken: 409,
    RetryKeyReused: 409,
    SourceTooLarge: 413,
    ShareUsedUp: 429,
    TooManyTries: 429,
    BrokenProblem: 503,
    JudgeBusy: 503,
    NoTimeToExplain: 503,
    StoreUnavailable: 503,
    QuotaExceeded: 507,
}
_RETRY_AFTER_SECONDS = {ShareUsedUp: 2, JudgeBusy: 5, NoTimeToExplain: 5, StoreUnavailable: 5}
_TITLES = {
    401: "This server wants its token",
    403: "This request was refused",
    404: "There is nothing here",
    409: "Which problem do you mean?",
    500: "The server failed",
    503: "This can't be shown right now",
}


def error_response(
    request: Request,
    status: int,
    message: str,
    headers: Mapping[str, str] | None = None,
    problems: Sequence[str] = (),
) -> Response:
    """A page links to the named `problems`."""
    if _wants_json(request):
        return Json(Error(error=message), status, headers)
    title = _TITLES.get(status, HTTPStatus(status).phrase)
    response = page(
        request, "error.html", status=status, title=title, message=message, problems=problems
    )
    response.status_code = status
    response.headers.update(headers or {})
    return response


def explain(request: Request, error: UserError, *, hosted: bool) -> Response:
    message, headers = str(error), {}
    if isinstance(error, StoreUnavailable) and hosted:
        log.error(message)  # It names a path, which is for the operator alone.
        message = "The server can't use its database. Try again later."
    if isinstance(error, SignInNeeded):
        if not _wants_json(request) and identity_of(request):
            here = f"{quote(request.scope['path'])}?{request.url.query}".rstrip("?")
            return RedirectResponse(f"/sign-in?{urlencode({'next': here})}", 303)
        headers["www-authenticate"] = "Bearer"
        # Our own pages send the first, and a script that sends the second knows of tokens.
        if {"mljudge-viewer", "authorization"}.isdisjoint(request.headers):
            message += " A script sends `Authorization: Bearer TOKEN`, from the account's page."
    if isinstance(error, HuntNotBegun) and not _wants_json(request):
        return RedirectResponse(f"/hunts/{quote(error.key, safe=':')}", 303)
    if isinstance(error, InInterview) and not _wants_json(request):
        return RedirectResponse(f"/interviews/{error.interview}", 303)
    if isinstance(error, TooManyTries):
        headers["retry-after"] = str(error.seconds)
    elif seconds := _RETRY_AFTER_SECONDS.get(type(error)):
        headers["retry-after"] = str(seconds)
    status = _STATUSES.get(type(error), 400)
    if isinstance(error, DraftConflict):
        return Json(StaleDraftError(error=message, draft=SavedCode.of(error.newer)), status)
    if isinstance(error, BrokenProblem) and _wants_json(request):
        return Json(BrokenProblemError.of(error, error=message), status)
    if isinstance(error, InInterview):
        return Json(InInterviewError.of(error, error=message), status)
    meant = error.candidates if isinstance(error, UnclearName) else ()
    return error_response(request, status, message, headers, meant)


def _wants_json(request: Request) -> bool:
    return bool(request.scope["path"].startswith(("/api/", "/healthz")))


def explain_errors(app: FastAPI, *, hosted: bool) -> None:
    @app.exception_handler(UserError)
    async def wrong_call(request: Request, error: UserError) -> Response:
        return explain(request, error, hosted=hosted)

    @app.exception_handler(RequestValidationError)
    async def invalid_parameter(request: Request, error: RequestValidationError) -> Response:
        return error_response(request, 422, describe_invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def refusal(request: Request, error: HTTPException) -> Response:
        message = error.detail
        if message == HTTPStatus(error.status_code).phrase:  # The router's, which names no cause.
            message = f"Nothing answers {request.method} {request.scope['path'][:200]}."
        return error_response(request, error.status_code, message, error.headers)

    @app.exception_handler(Exception)
    async def our_fault(request: Request, _: Exception) -> Response:
        return error_response(request, 500, "The server failed, and its log has the cause.")
