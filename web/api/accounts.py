"""Signing up, in and out, and managing one's own account."""

from contextlib import suppress
from dataclasses import replace

from anyio import to_thread
from fastapi import HTTPException, Request

from judge.models import api
from judge.models.public import Reply
from judge.store.accounts import NameTaken, StoredAccount, check_name
from judge.store.credentials import SESSION_LASTS, Credential, CredentialKind
from judge.store.database import StoreUnavailable
from judge.store.passwords import check_length
from judge.store.quotas import QuotaExceeded
from web.api.messages import Body, Json, Router
from web.auth.address import source_of
from web.auth.identity import LONGEST_COOKIE, cookies_of, login_of, reserve_guest
from web.auth.passwords import WrongPassword, is_same, known_browser_mark
from web.auth.roles import AccountHolder, CurrentAccount, CurrentSession
from web.site import CurrentSite, Site

router = Router(prefix="/api")

# In this order, since a browser also names those that it descends from.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


class SignIn(Body):
    name: str
    password: str
    stay_signed_in: bool = False
    keep_guest_work: bool = False


class SignUp(SignIn):
    keep_guest_work: bool = True
    full_name: str = ""
    invite_code: str = ""
    invitation: str = ""
    """The last part of a course's one-time link, which lets its holder in on any site."""


class Profile(Body):
    """What is left out stays as it is."""

    full_name: str | None = None
    on_leaderboard: bool | None = None


class PasswordConfirmation(Body):
    password: str


class NewPassword(PasswordConfirmation):
    new_password: str


class NewToken(Body):
    label: str


@router.post("/account", status_code=201)
async def sign_up(request: Request, site: CurrentSite, body: SignUp) -> Json[api.SignedInAccount]:
    if body.invitation:
        await to_thread.run_sync(site.store.joining.invited, body.invitation)
    elif site.settings.registration == "closed":
        raise HTTPException(403, "Registration is closed. Ask the site's operator for an account.")
    elif (code := site.settings.invite_code) and not is_same(body.invite_code.strip(), code):
        raise HTTPException(403, "That is not the invite code.")
    source = source_of(request, site.settings)
    await to_thread.run_sync(_spend_sign_up, site, body, source)
    password_hash = await site.password_checker.hash(body.password, source)
    account = await to_thread.run_sync(
        lambda: site.store.accounts.create(
            body.name,
            password_hash,
            full_name=body.full_name,
            is_invited=bool(body.invitation) or site.settings.registration != "open",
            invitation=body.invitation,
            waits_in=site.courses_with_waiting(),
        )
    )
    return Json(await to_thread.run_sync(_sign_in_as, request, site, account, body), 201)


@router.post("/session")
async def sign_in(request: Request, site: CurrentSite, body: SignIn) -> Json[api.SignedInAccount]:
    account = await _check_password(request, site, body.name, body.password)
    return Json(await to_thread.run_sync(_sign_in_as, request, site, account, body))


@router.delete("/session")
def sign_out(request: Request, site: CurrentSite) -> Json[Reply]:
    _end_session(request, site)
    _forget_browser(request)
    return Json(Reply())


@router.get("/account")
def get_account(member: CurrentAccount) -> Json[api.Account]:
    return Json(api.Account.of(member.account))


@router.put("/account")
def set_profile(member: CurrentSession, body: Profile) -> Json[api.Account]:
    member.store.accounts.set_profile(member.account.id, **dict(body))
    return Json(api.Account.of(member.store.accounts.named(member.account.name)))


@router.put("/account/password")
async def change_password(member: CurrentSession, body: NewPassword) -> Json[Reply]:
    await _confirm(member, body)
    source = source_of(member.request, member.site.settings)
    password_hash = await member.site.password_checker.hash(body.new_password, source)
    account = replace(member.account, password_hash=password_hash)
    await to_thread.run_sync(member.store.accounts.set_password, account.id, password_hash)
    await to_thread.run_sync(
        lambda: _start_session(member.request, member.site, account, stays=member.login.stays)
    )
    return Json(Reply())


@router.post("/account/delete")
async def delete_account(member: CurrentSession, body: PasswordConfirmation) -> Json[Reply]:
    await _confirm(member, body)
    await to_thread.run_sync(member.store.accounts.delete, member.account.id)
    _forget_browser(member.request)
    return Json(Reply())


@router.get("/account/{kind}s")
def list_credentials(member: CurrentSession, kind: CredentialKind) -> Json[list[Credential]]:
    return Json(member.store.credentials.of(member.account.id, kind))


@router.post("/account/tokens", status_code=201)
def make_token(member: CurrentSession, body: NewToken) -> Json[api.Token]:
    token = member.store.credentials.make_token(member.account, body.label)
    return Json(api.Token(token=token), 201)


@router.delete("/account/{kind}s/{credential}")
def revoke(member: CurrentSession, kind: CredentialKind, credential: int) -> Json[Reply]:
    if not member.store.credentials.revoke(member.account.id, kind, credential):
        raise HTTPException(404, f"You have no {kind} with that id.")
    return Json(Reply())


async def _check_password(request: Request, site: Site, name: str, password: str) -> StoredAccount:
    mark, source = cookies_of(request).get("known"), source_of(request, site.settings)
    return await site.password_checker.check(name, password, mark, source)


async def _confirm(member: AccountHolder, body: PasswordConfirmation) -> None:
    try:
        await _check_password(member.request, member.site, member.account.name, body.password)
    except WrongPassword:
        raise WrongPassword("That is not your password.") from None


def _spend_sign_up(site: Site, body: SignUp, source: str) -> None:
    """Before the costly hash, and after the checks, so that a class's slips use up no rate."""
    check_length(body.password)
    if site.store.accounts.find(name := check_name(body.name)):
        raise NameTaken(name)
    site.store.throttle.spend_sign_up(source)


def _sign_in_as(
    request: Request, site: Site, account: StoredAccount, body: SignIn
) -> api.SignedInAccount:
    guests = site.store.guests
    guest = reserve_guest(cookies_of(request), site.store, account.id)
    _end_session(request, site)
    _start_session(request, site, account, stays=body.stay_signed_in)
    if guest and body.keep_guest_work and guests.has_work(guest):
        with suppress(QuotaExceeded, StoreUnavailable):  # They are in, and the work waits for them.
            guests.adopt(account.id, guest)
    return api.SignedInAccount.of(account, guest_work_waits=bool(guest and guests.has_work(guest)))


def _start_session(request: Request, site: Site, account: StoredAccount, *, stays: bool) -> None:
    secret = site.store.credentials.start_session(account, _browser_name(request), stays=stays)
    cookies = cookies_of(request)
    cookies.set("session", secret, int(SESSION_LASTS.total_seconds()) if stays else None)
    cookies.set("known", known_browser_mark(account), LONGEST_COOKIE)


def _end_session(request: Request, site: Site) -> None:
    if login := login_of(request):
        site.store.credentials.revoke(login.account.id, "session", login.credential)


def _forget_browser(request: Request) -> None:
    for name in ("session", "guest"):
        cookies_of(request).clear(name)


def _browser_name(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser = next((name for sign, name in _BROWSERS.items() if sign in agent), "A browser")
    system = next((name for name in _SYSTEMS if name in agent), None)
    return f"{browser} on {system}" if system else browser
