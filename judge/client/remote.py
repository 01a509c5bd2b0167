"""The judge on a site. No code runs here, and nothing is stored here."""

import json
import logging
import secrets
import time
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import quote

from judge.client.base import Client, HelpOnOffer
from judge.client.connection import Connection, NoAnswer, NotMljudge, Refused, SiteError
from judge.client.replies import Broken, Code, Index, PublicProblem, Reference, Waiting
from judge.packs.catalog import AmbiguousProblem, BrokenProblem, UnknownProblem
from judge.packs.fault import Fault
from judge.problem import Problem, Summary
from judge.result import Result
from judge.store.history import Standing
from judge.store.submissions import Kind
from judge.study.progress import Progress, Standings

if TYPE_CHECKING:
    from judge.study.archive import Imported

log = logging.getLogger(__name__)

VERDICT_SECONDS = 600
_INDEX_SECONDS = 10


class RemoteCatalog:
    """The site finds problems by name, so that a name means the same there as here."""

    def __init__(self, site: Connection) -> None:
        self._site = site
        # At once: this proves the address and the token before any code is sent.
        self._fetch_index()

    @property
    def packs(self) -> list[str]:
        return self._index.packs

    def summaries(self) -> list[Summary]:
        if time.monotonic() > self._fetched_at + _INDEX_SECONDS:
            self._fetch_index()
        return [listed.summary for listed in self._index.problems]

    def faults(self) -> list[Fault]:
        return self._index.faults

    def find(self, query: str) -> PublicProblem:
        name = query[:500].encode(errors="replace").decode()
        try:
            found: PublicProblem | Broken = self._site.ask(
                PublicProblem | Broken, "GET", "/api/client/problem", query={"name": name}
            )
        except Refused as refusal:
            kind = {404: UnknownProblem, 409: AmbiguousProblem}.get(refusal.status)
            raise kind(str(refusal)) if kind else refusal from None
        if isinstance(found, Broken):
            raise BrokenProblem(name, found.faults)
        return found

    def address(self, summary: Summary) -> str:
        listed = (each.address for each in self._index.problems if each.summary.key == summary.key)
        return next(listed, summary.key)

    def _fetch_index(self) -> None:
        try:
            self._index: Index = self._site.ask(Index, "GET", "/api/client/index")
        except Refused as refusal:
            if refusal.status == 404:
                raise NotMljudge(self._site.origin, "HTTP 404") from None
            raise
        self._fetched_at = time.monotonic()


class RemoteClient(Client):
    catalog: RemoteCatalog

    def __init__(self, site: Connection) -> None:
        try:
            super().__init__(RemoteCatalog(site), ["--server", site.origin])
        except BaseException:
            site.close()
            raise
        self._opened.callback(site.close)
        self._site = site

    def judge(self, problem: Problem, code: str, kind: Kind) -> Result:
        # However often the request is repeated, one key makes one submission.
        body = {"code": code, "retry_key": secrets.token_urlsafe(16)}
        try:
            reply: Result | Waiting = self._site.ask(
                Result | Waiting, "POST", _route(problem, kind), body=body
            )
        except NoAnswer as error:
            if kind == "run":
                raise
            doubt = "Your code may have arrived: look at your submissions before you send it again."
            raise NoAnswer(f"{error} {doubt}") from None
        return self._await_verdict(reply.id) if isinstance(reply, Waiting) else reply

    def try_input(self, problem: Problem, code: str, args_text: dict[str, str]) -> Result:
        body = {"code": code, "args": args_text}
        return self._site.ask(Result, "POST", _route(problem, "try"), body=body)

    def caps_attempts(self, problem: Problem) -> bool:
        return cast(PublicProblem, problem).caps_attempts

    def help_on_offer(self, problem: Problem) -> HelpOnOffer:
        public = cast(PublicProblem, problem)  # It came from this client's catalog.
        return HelpOnOffer(public.hint_count, public.shares_reference)

    def open_hint(self, problem: Problem) -> list[str]:
        count = min(len(problem.hints) + 1, self.help_on_offer(problem).hints)
        self._site.ask(dict, "PUT", _route(problem, f"hints/{count}"))
        return self.catalog.find(problem.key).hints

    def reference(self, problem: Problem, *, show_me: bool) -> str | None:
        # Asking for a closed one brings the site's own explanation.
        asks = show_me or not self.help_on_offer(problem).reference
        path = _route(problem, "reference")
        return self._site.ask(Reference, "PUT" if asks else "GET", path).code

    def accepted_code(self, problem: Summary) -> str | None:
        try:
            return self._site.ask(Code, "GET", _route(problem, "accepted")).code
        except Refused as refusal:
            if refusal.status == 404:
                return None
            raise

    def standings(self) -> Standings:
        return self._site.ask(dict[str, Standing], "GET", "/api/client/standings")

    def progress(self) -> Progress:
        query = {"utc_offset": time.localtime().tm_gmtoff}
        return self._site.ask(Progress, "GET", "/api/client/progress", query=query)

    def export_work(self) -> bytes:
        # Written anew, as ASCII, since it may be on its way to a terminal.
        return json.dumps(self._site.ask(dict[str, Any], "GET", "/api/export")).encode() + b"\n"

    def import_work(self, archive: bytes) -> "Imported":
        from judge.study.archive import MAX_ARCHIVE_BYTES, ArchiveTooLarge, Imported

        if len(archive) > MAX_ARCHIVE_BYTES:
            raise ArchiveTooLarge
        return self._site.ask(Imported, "POST", "/api/import", body=archive)

    def _await_verdict(self, submission: int) -> Result:
        stored = f"The site has your code, as submission {submission}"
        log.warning("%s. Waiting for its verdict.", stored)
        deadline, pause = time.monotonic() + VERDICT_SECONDS, 0.1
        while time.monotonic() < deadline:
            time.sleep(pause := min(2 * pause, 2))
            try:
                reply: Result | Waiting = self._site.ask(
                    Result | Waiting, "GET", f"/api/submissions/{submission}"
                )
            except SiteError as error:
                raise SiteError(f"{error} {stored}, so don't send it again.") from None
            if isinstance(reply, Result):
                return reply
        raise SiteError(f"{stored}, but no verdict yet. Look there later; don't send it again.")


def _route(problem: Summary, action: str) -> str:
    return f"/api/problems/{quote(problem.key, safe='')}/{action}"
