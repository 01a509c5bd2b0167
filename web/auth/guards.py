"""Which requests are refused before any route sees them."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request

from web.settings import SiteSettings

_FORWARDING_HEADERS = frozenset(
    {
        "cf-connecting-ip",
        "forwarded",
        "true-client-ip",
        "via",
        "x-forwarded-for",
        "x-forwarded-host",
        "x-forwarded-proto",
        "x-real-ip",
    }
)
_TO_HOST = "To serve others, start mljudge with --public-url and the address that they use."


def objection_to(request: Request, settings: SiteSettings) -> str | None:
    headers = request.headers
    host = headers.get("host", "").lower()
    if not settings.hosted and _is_forwarded(request):
        return f"This is a personal server, so it refuses forwarded requests. {_TO_HOST}"
    if not _answers_to(host, settings):
        return f"This server does not answer to the name {host[:100]!r}. {_TO_HOST}"
    if headers.get("origin") not in (None, f"http://{host}", settings.public_origin):
        return "This request came from another website's page, or by an unknown address."
    if headers.get("sec-fetch-site") in ("cross-site", "same-site") and not _is_a_link(request):
        return "Other websites may link to the pages here, and nothing more."
    return None


def came_by_https(request: Request, settings: SiteSettings) -> bool:
    """Through the operator's HTTPS proxy, and not straight to this server's port."""
    origin = settings.public_origin or ""
    by_its_name = origin == f"https://{request.headers.get('host', '').lower()}"
    return by_its_name or (origin.startswith("https:") and _is_forwarded(request))


def _is_forwarded(request: Request) -> bool:
    return not _FORWARDING_HEADERS.isdisjoint(request.headers)


def _answers_to(host: str, settings: SiteSettings) -> bool:
    """Any other name could be a stranger's, pointed at this server to pass for its origin."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    try:
        return ip_address(name).is_loopback or settings.hosted
    except ValueError:
        if not settings.hosted:
            return name == "localhost"
    outside_public_dns = name != "" and ("." not in name or name.endswith(".local"))
    return outside_public_dns or name == urlsplit(settings.public_origin or "").hostname


def _is_a_link(request: Request) -> bool:
    return (
        request.method == "GET"
        and request.headers.get("sec-fetch-dest") == "document"
        and not request.scope["path"].startswith("/api/")
    )
