"""Where a request comes from, so that one visitor's flood uses up nobody else's share."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import Request

from web.settings import SiteSettings


def source_of(request: Request, settings: SiteSettings) -> str:
    """A class may share its address with a runaway script, so pages and scripts count apart."""
    sender = "page" if "origin" in request.headers else "script"
    return f"{address_of(request, settings)} {sender}"


def address_of(request: Request, settings: SiteSettings) -> str:
    address = ip_address(request.scope["client"][0])
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    if settings.public_origin and not address.is_global:
        # The operator's proxy wrote the last entry, and the visitor may have written the others.
        with suppress(ValueError):
            address = ip_address(forwarded.rpartition(",")[2].strip())
    if isinstance(address, IPv6Address):  # One subscriber has a whole /64.
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)
