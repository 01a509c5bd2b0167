"""The judge on a site. No code runs here, and nothing is stored here."""

import logging
import re
import secrets
import tempfile
import time
from collections.abc import Iterator
from typing import BinaryIO, cast
from urllib.parse import quote

from judge.catalog.catalog import AmbiguousProblem, BrokenProblem, UnknownProblem
from judge.client.base import Client, HelpOnOffer, Judged
from judge.client.connection import Connection, NoAnswer, NotMljudge, Refused, SiteError
from judge.client.replies import Broken, Code, Index, PublicProblem, Reference, Waiting
from judge.formats.fault import Fault
from judge.models.problem import Problem, Summary
from judge.models.result import Result
from judge.progress.archive.format import is_whole_archive
from judge.progress.archive.notice import Imported
from judge.progress.overview import Progress, ProgressByProblem
from judge.store.history import ProblemProgress
from judge.store.submissions import SubmissionKind

log = logging.getLogger(__name__)

VERDICT_SECONDS = 600
_INDEX_SECONDS = 10
_PIECE_BYTES = 2**16
_UNPRINTABLE = re.compile(rb"[^ -~\n]")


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
            raise BrokenProblem(found.key or name, found.faults)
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

    def judge(self, problem: Problem, code: str, kind: SubmissionKind) -> Judged:
        judged = self._judge(problem.key, code, kind)
        return judged.model_copy(update={"rejudged_note": self.rejudged_note(problem)})

    def submit_to_broken(self, key: str, code: str) -> Judged:
        return self._judge(key, code, "submit")

    def rejudged_note(self, problem: Problem) -> str | None:
        return cast(PublicProblem, problem).rejudged_note

    def try_input(self, problem: Problem, code: str, args_text: dict[str, str]) -> Result:
        body = {"code": code, "args": args_text}
        return self._site.ask(Result, "POST", _route(problem.key, "try"), body=body)

    def caps_attempts(self, problem: Problem) -> bool:
        return cast(PublicProblem, problem).caps_attempts

    def help_on_offer(self, problem: Problem) -> HelpOnOffer:
        public = cast(PublicProblem, problem)  # It came from this client's catalog.
        return HelpOnOffer(public.hint_count, public.shares_reference)

    def open_hint(self, problem: Problem) -> list[str]:
        count = min(len(problem.hints) + 1, self.help_on_offer(problem).hints)
        self._site.ask(dict, "PUT", _route(problem.key, f"hints/{count}"))
        return self.catalog.find(problem.key).hints

    def reference(self, problem: Problem, *, show_me: bool) -> str | None:
        # Asking for a closed one brings the site's own explanation.
        asks = show_me or not self.help_on_offer(problem).reference
        path = _route(problem.key, "reference")
        return self._site.ask(Reference, "PUT" if asks else "GET", path).code

    def accepted_code(self, problem: Summary) -> str | None:
        try:
            return self._site.ask(Code, "GET", _route(problem.key, "accepted")).code
        except Refused as refusal:
            if refusal.status == 404:
                return None
            raise

    def standings(self) -> ProgressByProblem:
        return self._site.ask(dict[str, ProblemProgress], "GET", "/api/client/standings")

    def progress(self) -> Progress:
        query = {"utc_offset": time.localtime().tm_gmtoff}
        return self._site.ask(Progress, "GET", "/api/client/progress", query=query)

    def export_work(self) -> Iterator[bytes]:
        with tempfile.TemporaryFile() as file:
            self._site.download("/api/export", file)
            # A proxy can pass on a reply that was cut as if it were whole.
            if not is_whole_archive(file):
                raise SiteError("The site's export did not arrive whole. Try again.")
            file.seek(0)
            while piece := file.read(_PIECE_BYTES):
                if _UNPRINTABLE.search(piece):  # It may be on its way to a terminal.
                    raise NotMljudge(self._site.origin, "an export that is not plain ASCII")
                yield piece

    def import_work(self, archive: BinaryIO) -> Imported:
        return self._site.upload(Imported, "/api/import", archive)

    def _judge(self, key: str, code: str, kind: SubmissionKind) -> Judged:
        # However often the request is repeated, one key makes one submission.
        body = {"code": code, "retry_key": secrets.token_urlsafe(16)}
        try:
            reply: Judged | Waiting = self._site.ask(
                Judged | Waiting, "POST", _route(key, kind), body=body
            )
        except NoAnswer as error:
            if kind == "run":
                raise
            doubt = "Your code may have arrived: look at your submissions before you send it again."
            raise NoAnswer(f"{error} {doubt}") from None
        return self._await_verdict(reply.id) if isinstance(reply, Waiting) else reply

    def _await_verdict(self, submission: int) -> Judged:
        stored = f"The site has your code, as submission {submission}"
        log.warning("%s. Waiting for its verdict.", stored)
        deadline, pause = time.monotonic() + VERDICT_SECONDS, 0.1
        while time.monotonic() < deadline:
            time.sleep(pause := min(2 * pause, 2))
            try:
                reply: Judged | Waiting = self._site.ask(
                    Judged | Waiting, "GET", f"/api/submissions/{submission}"
                )
            except SiteError as error:
                raise SiteError(f"{error} {stored}, so don't send it again.") from None
            if isinstance(reply, Judged):
                return reply
        raise SiteError(f"{stored}, but no verdict yet. Look there later; don't send it again.")


def _route(key: str, action: str) -> str:
    return f"/api/problems/{quote(key, safe='')}/{action}"
