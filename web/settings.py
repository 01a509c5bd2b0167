"""What the operator chose, and whom the server therefore lets in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from judge.errors import UserError

_MIN_INVITE_LENGTH = 10


@dataclass(frozen=True)
class SiteSettings:
    hosted: bool = False
    """Each visitor is someone else. Otherwise there is one learner, on this machine."""
    registration: str = "open"
    """Or `invite` or `closed`."""
    invite_code: str | None = None
    guests: bool = True
    public_origin: str | None = None
    token: str | None = None
    """Every request needs it where the sandbox can't be relied on."""
    repository_url: str | None = None
    wait_seconds: float = 30
    """How long Run and Submit wait for a verdict before they answer with an id."""


def with_admission(settings: SiteSettings, environment: Mapping[str, str]) -> SiteSettings:
    """Who may sign up, and whether anyone may do without."""
    code = environment.get("MLJUDGE_INVITE_CODE", "").strip()
    registration = environment.get("MLJUDGE_REGISTRATION") or ("invite" if code else "open")
    guests = environment.get("MLJUDGE_GUESTS") or "on"
    if registration not in ("open", "invite", "closed"):
        raise UserError(f"MLJUDGE_REGISTRATION is {registration!r}. Use open, invite or closed.")
    if guests not in ("on", "off"):
        raise UserError(f"MLJUDGE_GUESTS is {guests!r}. Use on or off.")
    if registration == "open" and code:
        raise UserError("MLJUDGE_INVITE_CODE is set, but MLJUDGE_REGISTRATION is open to all.")
    if registration == "invite" and len(code) < _MIN_INVITE_LENGTH:
        raise UserError(f"MLJUDGE_INVITE_CODE needs at least {_MIN_INVITE_LENGTH} characters.")
    return replace(
        settings, registration=registration, invite_code=code or None, guests=guests == "on"
    )


def parse_public_url(url: str) -> str:
    """The origin as browsers write it in their `Origin` header."""
    advice = "Give --public-url a scheme and a host alone, such as https://judge.example.org."
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise UserError(f"{url!r} is not an address. {advice}") from None
    default_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not (default_port and host) or parts.path.strip("/") or parts.query or parts.username:
        raise UserError(f"mljudge can't be served at {url!r}. {advice}")
    return f"{parts.scheme}://{authority(host, None if port == default_port else port)}"


def parse_repository_url(url: str) -> str:
    if not url.startswith(("https://", "http://")):
        raise UserError(f"MLJUDGE_REPOSITORY_URL is {url!r}. It must start with https://.")
    return url.rstrip("/").removesuffix(".git")


def authority(host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{name}:{port}" if port else name
