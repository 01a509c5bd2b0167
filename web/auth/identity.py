"""Who a request is from: an account, a guest, or the one learner of a personal server."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass

from anyio import to_thread
from starlette.requests import Request

from judge.errors import UserError
from judge.store.credentials import Login
from judge.store.database import StoreUnavailable
from judge.store.owners import LOCAL_OWNER, guest_owner
from judge.store.store import Store
from web.auth.guards import came_by_https
from web.settings import SiteSettings

LONGEST_COOKIE = 400 * 24 * 3600  # Seconds. Browsers keep none for longer.


class SignInNeeded(UserError):
    def __init__(self, message: str = "You are not signed in, or your session has ended.") -> None:
        super().__init__(message)


@dataclass(frozen=True)
class Identity:
    owner: str | None
    """None for someone who is not signed in, where there are no guests."""
    login: Login | None = None
    is_new_guest: bool = False


class Cookies:
    """Ours, which scripts can't read. The middleware sends what is set here."""

    def __init__(self, request: Request, settings: SiteSettings) -> None:
        self._request = request
        self._settings = settings
        self.headers: dict[str, str] = {}

    def get(self, name: str) -> str:
        return self._request.cookies.get(self._full_name(name), "")

    def set(self, name: str, value: str, seconds: int | None) -> None:
        """With no seconds, it lasts until the browser closes."""
        name = self._full_name(name)
        age = "" if seconds is None else f"; Max-Age={seconds}"
        secure = "; Secure" if name.startswith("__Host-") else ""
        self.headers[name] = f"{name}={value}{age}; Path=/; HttpOnly; SameSite=Lax{secure}"

    def clear(self, name: str) -> None:
        self.set(name, "", 0)

    def _full_name(self, name: str) -> str:
        # With this prefix, a browser takes the cookie from no other host under the same domain.
        prefix = "__Host-" if came_by_https(self._request, self._settings) else ""
        return f"{prefix}mljudge_{name}"


def identity_of(request: Request) -> Identity | None:
    """None if the middleware refused the request."""
    return request.scope.get("mljudge.identity")


def login_of(request: Request) -> Login | None:
    return identity.login if (identity := identity_of(request)) else None


def cookies_of(request: Request) -> Cookies:
    cookies: Cookies = request.scope["mljudge.cookies"]
    return cookies


async def identify(request: Request, settings: SiteSettings, store: Store) -> Identity:
    if not settings.hosted:
        return Identity(LOCAL_OWNER)
    cookies, credentials = cookies_of(request), store.credentials
    # Any other scheme is meant for a proxy in front.
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if login := await to_thread.run_sync(credentials.login, "token", token.strip()):
            return Identity(login.account.id, login)
        raise SignInNeeded("That token is wrong or revoked. Make one on your account's page.")
    secret = cookies.get("session")
    if secret and (login := await to_thread.run_sync(credentials.login, "session", secret)):
        if cookies.get("guest"):  # A page that loaded during the sign-in has renewed it.
            with suppress(StoreUnavailable):
                await to_thread.run_sync(reserve_guest, cookies, store, login.account.id)
        return Identity(login.account.id, login)
    return _guest(request, cookies) if settings.guests else Identity(None)


def reserve_guest(cookies: Cookies, store: Store, account: str) -> str | None:
    """Move the browser's guest, if any, out of the next person's reach and into the account's."""
    guest = guest_owner(token) if (token := cookies.get("guest")) else None
    if guest:
        store.guests.reserve(account, guest)
    cookies.clear("guest")
    return guest


def _guest(request: Request, cookies: Cookies) -> Identity:
    token = cookies.get("guest")
    if is_new := not re.fullmatch(r"[A-Za-z0-9_-]{43}", token):
        token = secrets.token_urlsafe(32)
    # Pages renew the cookie, which is often enough.
    if is_new or not request.scope["path"].startswith("/api/"):
        cookies.set("guest", token, LONGEST_COOKIE)
    return Identity(guest_owner(token), is_new_guest=is_new)
