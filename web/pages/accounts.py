"""The pages for signing in and up, and the account's own."""

import re
from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from web.api.messages import Router
from web.auth.identity import identity_of
from web.auth.roles import CurrentSession
from web.pages.render import page
from web.site import CurrentSite, Site

router = Router()

Next = Annotated[str, Query(alias="next")]


@router.get("/sign-in")
def sign_in_page(request: Request, site: CurrentSite, then: Next = "/") -> Response:
    return _sign_in_or_up_page(request, site, "people/sign-in.html", then)


@router.get("/sign-up")
def sign_up_page(request: Request, site: CurrentSite, then: Next = "/") -> Response:
    return _sign_in_or_up_page(request, site, "people/sign-up.html", then)


@router.get("/account")
def account_page(member: CurrentSession) -> HTMLResponse:
    credentials = member.store.credentials
    return page(
        member.request,
        "people/account.html",
        tokens=credentials.of(member.account.id, "token"),
        sessions=credentials.of(member.account.id, "session"),
        guest_work=member.store.guests.reserved_for(member.account.id),
        this_session=member.login.credential,
    )


def _sign_in_or_up_page(request: Request, site: Site, template: str, then: str) -> Response:
    # Only a path here: a browser reads //host and /\host as another site.
    then = then if re.fullmatch(r"/(?!/)[\w/%:.@+=&?-]*", then, re.ASCII) else "/"
    identity = identity_of(request)
    if identity and identity.login:
        return RedirectResponse(then, 303)
    guest = identity.owner if identity else None
    has_guest_work = guest is not None and site.store.guests.has_work(guest)
    return page(request, template, then=then, has_guest_work=has_guest_work)
