"""The pages for signing in and up, and the account's own."""

import re
from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from web.api.messages import Router
from web.auth.identity import identity_of
from web.auth.roles import CurrentSession
from web.pages.render import page
from web.site import CurrentSite

router = Router()


@router.get("/sign-in")
@router.get("/sign-up")
def sign_in_or_up_page(
    request: Request, site: CurrentSite, then: Annotated[str, Query(alias="next")] = "/"
) -> Response:
    # Only a path here: a browser reads //host and /\host as another site.
    then = then if re.fullmatch(r"/(?!/)[\w/%:.@+=&?-]*", then, re.ASCII) else "/"
    identity = identity_of(request)
    if identity and identity.login:
        return RedirectResponse(then, 303)
    has_guest_work = identity and identity.owner and site.store.guests.has_work(identity.owner)
    template = f"people{request.scope['route'].path}.html"
    return page(request, template, then=then, has_guest_work=has_guest_work)


@router.get("/account")
def account_page(member: CurrentSession) -> HTMLResponse:
    credentials = member.store.credentials
    return page(
        member.request,
        "people/account.html",
        tokens=credentials.of(member.account.id, "token"),
        sessions=credentials.of(member.account.id, "session"),
        guest_work=member.store.guests.reserved_for(member.account.id),
        enrolled=member.store.courses.keeping_marks_of(member.owner),
        this_session=member.login.credential,
    )
