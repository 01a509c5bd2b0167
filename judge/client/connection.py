"""HTTP to one site: where a token may go, what is tried again, and what a failure is called."""

import json
import logging
import os
import random
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import partial
from ipaddress import ip_address
from typing import Any, BinaryIO, TypeVar

import httpx
from pydantic import TypeAdapter

from judge.errors import UserError
from judge.terminal.console import harmless

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 60
"""How long a request is tried again, from its first failure: enough for a site to restart."""
MAX_REPLY_BYTES = 128 * 2**20
# A site holds a Submit for up to 30 seconds before it answers with an id.
_TIMEOUT = httpx.Timeout(60, connect=10)
# It takes a large import in slowly, so that other learners need not wait.
_UPLOAD_TIMEOUT = httpx.Timeout(3600, connect=10, write=120)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4
_TOKEN_ADVICE = "Make a token on the site's account page, and put it in MLJUDGE_TOKEN."


class SiteError(UserError):
    def __init__(self, message: str) -> None:
        super().__init__(harmless(message))  # Part of it may be the site's own text.


class Refused(SiteError):
    """The site said no, in its own words."""

    def __init__(self, status: int, reply: dict[str, Any]) -> None:
        super().__init__(reply["error"][:2000])
        self.status = status
        self.reply = reply


class NoReply(SiteError):
    """The site may or may not have acted on the request."""


class NotMljudge(SiteError):
    def __init__(self, origin: str, evidence: str) -> None:
        super().__init__(
            f"{origin} does not answer as mljudge does ({evidence}). "
            "Check the address, and that the site's version is not far from yours."
        )


class _TryAgain(Exception):
    def __init__(self, error: SiteError, after: float | None = None) -> None:
        self.error = error
        self.after = after


class _FileContent:
    """A file's bytes, from its start each time that the request is sent."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def __iter__(self) -> Iterator[bytes]:
        self._file.seek(0)
        yield from iter(partial(self._file.read, 2**16), b"")


class Connection:
    """Any request may be sent more than once, so each must be safe to repeat."""

    def __init__(self, url: str, token: str) -> None:
        address = _parse_address(url)
        self.origin = f"{address.scheme}://{address.netloc.decode()}"
        self._token = token.strip()
        self._has_answered = False
        headers = {"accept": "application/json", "content-type": "application/json"}
        if self._token:
            _check_can_send(self._token, address)
            headers["authorization"] = f"Bearer {self._token}"
        try:
            self._http = httpx.Client(
                base_url=self.origin,
                headers=headers,
                timeout=_TIMEOUT,
                follow_redirects=False,
                # A proxy in the environment tunnels HTTPS, but could read a plain request.
                trust_env=address.scheme == "https",
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            raise UserError(f"The proxy or certificate settings can't be used: {error}") from None

    def ask(
        self,
        shape: type[T],
        method: str,
        path: str,
        *,
        query: Mapping[str, str | int] | None = None,
        body: Mapping[str, object] | None = None,
        once: bool = False,
    ) -> T:
        """The site's reply, checked against `shape`. Raises `SiteError`."""
        content = None if body is None else json.dumps(body).encode()
        request = self._http.build_request(method, path, params=query, content=content)
        send = self._exchange if once else self._persist
        try:
            return self.checked(shape, send(request, self._read))
        except _TryAgain as failure:
            raise failure.error from None

    def upload(self, shape: type[T], path: str, file: BinaryIO) -> T:
        """As `ask`, for a POST of a whole seekable file."""
        length = {"content-length": str(file.seek(0, os.SEEK_END))}
        request = self._http.build_request(
            "POST", path, content=_FileContent(file), headers=length, timeout=_UPLOAD_TIMEOUT
        )
        return self.checked(shape, self._persist(request, self._read))

    def download(self, path: str, file: BinaryIO) -> None:
        """Put a reply of any size in a seekable file. Raises `SiteError`."""

        def save(response: httpx.Response) -> Any:
            if not (response.is_success and _is_json(response)):
                return self._read(response)
            file.seek(0)
            file.truncate()
            file.writelines(response.iter_bytes())
            return file

        self._persist(self._http.build_request("GET", path), save)

    def close(self) -> None:
        self._http.close()

    def token_refused(self) -> SiteError:
        cause = "refused your token, which is wrong or revoked" if self._token else "wants a token"
        return SiteError(f"{self.origin} {cause}. {_TOKEN_ADVICE}")

    def checked(self, shape: type[T], reply: Any) -> T:
        try:
            # A newer site may have more to say.
            return TypeAdapter[T](shape).validate_python(reply, extra="ignore")
        except ValueError:
            raise NotMljudge(self.origin, "JSON of another shape") from None

    def _persist(self, request: httpx.Request, read: Callable[[httpx.Response], Any]) -> Any:
        first_failure, may_have_arrived = None, False
        pause = _FIRST_PAUSE
        while True:
            try:
                return self._exchange(request, read)
            except _TryAgain as failure:
                error, asked = failure.error, failure.after
            may_have_arrived |= isinstance(error, NoReply)
            first_failure = first_failure or time.monotonic()
            # An address that has never answered is more likely wrong than restarting.
            patience = PATIENCE_SECONDS if self._has_answered else 1
            # Spread out, so that a class which was turned away together doesn't return together.
            wait = (asked or 0) + pause * random.uniform(0.5, 1)
            if time.monotonic() + wait > first_failure + patience:
                advice = f" The site asks for a pause of {asked:.0f} s." if asked else ""
                raise (NoReply if may_have_arrived else SiteError)(f"{error}{advice}")
            if asked or wait > 1:
                log.warning("%s Trying again in %.0f s.", error, wait)
            time.sleep(wait)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _exchange(self, request: httpx.Request, read: Callable[[httpx.Response], Any]) -> Any:
        try:
            with closing(self._http.send(request, stream=True)) as response:
                reply = read(response)
        except httpx.TransportError as error:
            cause = str(error).rstrip(".")[:200] or "it took too long"
            raise _TryAgain(NoReply(f"Can't reach {self.origin}: {cause}.")) from None
        except (httpx.DecodingError, httpx.InvalidURL):
            raise NotMljudge(self.origin, "a garbled reply") from None
        if not response.is_success or reply is None:
            raise self._failure(response, reply)
        self._has_answered = True
        return reply

    def _read(self, response: httpx.Response) -> Any:
        """None for anything but JSON."""
        if not _is_json(response):
            return None
        content = bytearray()
        for chunk in response.iter_bytes():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise SiteError(f"The site's reply is over {MAX_REPLY_BYTES // 2**20} MB.")
        try:
            return json.loads(content)
        except (ValueError, RecursionError):
            return None

    def _failure(self, response: httpx.Response, reply: Any) -> Exception:
        status = response.status_code
        if response.has_redirect_location:
            target = response.headers["location"][:200]
            return SiteError(
                f"{self.origin} redirects to {target}, which was not followed: a token goes "
                "only where you send it. If the site has moved, give --server its new address."
            )
        said = reply.get("error") if isinstance(reply, dict) else None
        error: SiteError
        if not isinstance(said, str):
            if status not in (429, 502, 503, 504):  # What a proxy says on the site's behalf.
                return NotMljudge(self.origin, f"HTTP {status}, without its JSON")
            error = NoReply(f"{self.origin} is down or busy (HTTP {status}).")
        elif status == 401:
            return self.token_refused()
        else:
            error = Refused(status, reply)
        if status in (429, 503) and (after := _retry_after(response)) is not None:
            self._has_answered = True
            return _TryAgain(error, after)
        return _TryAgain(error) if isinstance(error, NoReply) else error


def _is_json(response: httpx.Response) -> bool:
    return bool(response.headers.get("content-type", "").startswith("application/json"))


def _parse_address(url: str) -> httpx.URL:
    # The text is not repeated, since it may hold a password, or be a token in the wrong place.
    wrong = UserError("Give the server as a scheme and a host, such as https://judge.example.org.")
    try:
        address = httpx.URL(url.strip())
        address.raw_host.decode().encode("idna")  # As a socket will.
        is_origin = address.host and address.raw_path == b"/" and not address.userinfo
    except (httpx.InvalidURL, ValueError):
        raise wrong from None
    has_port_in_range = 0 < (address.port or 1) < 2**16
    if not (address.scheme in ("http", "https") and is_origin and has_port_in_range):
        raise wrong
    return address


def _check_can_send(token: str, address: httpx.URL) -> None:
    if not re.fullmatch(r"[!-~]{1,1000}", token):
        raise UserError("That is no token: it has a space or an odd character, or is too long.")
    if address.scheme == "http" and not _is_loopback(address.host):
        raise UserError(
            f"Your token was not sent: over plain http, anyone on the way to {address.host} could "
            "read it. Use the site's https address, or an SSH tunnel to localhost."
        )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _retry_after(response: httpx.Response) -> float | None:
    """In seconds. The header holds either those or a date."""
    text = response.headers.get("retry-after", "")
    if re.fullmatch(r"[0-9]+", text):
        return float(text)
    try:
        return max(0, (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError, OverflowError):
        return None
