"""The judge on a site. No code runs here, and nothing is stored here."""

import logging
import math
import re
import secrets
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import quote

from judge.catalog.catalog import AmbiguousProblem, BrokenProblem, UnknownProblem
from judge.client.base import Client, Judged
from judge.client.connection import Connection, NoReply, NotMljudge, Refused, SiteError
from judge.client.study import RemoteStudy
from judge.models import api
from judge.models.explanation import Explanation
from judge.models.hunt import is_hunt_name
from judge.models.lab import TrainingData
from judge.models.library import Library
from judge.models.measurement import Measurement
from judge.models.problem import Summary
from judge.models.public import InInterview, PublicProblem, Status
from judge.models.result import Result
from judge.models.study import StudyTask
from judge.progress.archive.format import is_whole_archive
from judge.progress.archive.notice import Imported
from judge.progress.overview import LearnerProgress, Suggestion
from judge.store.submissions import SubmissionKind

log = logging.getLogger(__name__)

VERDICT_SECONDS = 600
_LIST_SECONDS = 10
_GLANCE_SECONDS = 0.05
_PIECE_BYTES = 2**16
_VERDICT_OR_ID: Any = Judged | api.Waiting
_UNPRINTABLE = re.compile(rb"[^ -~\n]")


class RemoteCatalog:
    def __init__(self, site: Connection) -> None:
        self._site = site
        self._listed: dict[str, api.ListedProblem] = {}
        self._stale_at = -math.inf
        try:
            # At once: this proves the address and the token before any code is sent.
            info = site.ask(api.SiteInfo, "GET", "/api/site")
        except Refused as refusal:
            if refusal.status == 404:
                raise NotMljudge(site.origin, "HTTP 404") from None
            raise
        if info.is_guest:  # No cookie is kept, so a guest's work would be lost.
            raise site.token_refused()
        self.packs: list[str] = info.packs

    def listed(self, *, fresh: bool = False) -> dict[str, api.ListedProblem]:
        if fresh or time.monotonic() > self._stale_at:
            problems = self._site.ask(list[api.ListedProblem], "GET", "/api/problems")
            self._listed = {problem.key: problem for problem in problems}
            self._stale_at = time.monotonic() + _LIST_SECONDS
        return self._listed

    def summaries(self) -> list[Summary]:
        return [problem.summary for problem in self.listed().values()]

    def faults(self) -> list[str]:
        return self._site.ask(api.SiteInfo, "GET", "/api/site").faults

    def address(self, summary: Summary) -> str:
        found = self.listed().get(summary.key)
        return found.address if found else summary.key


class RemoteClient(Client):
    catalog: RemoteCatalog

    def __init__(self, site: Connection) -> None:
        try:
            super().__init__(RemoteCatalog(site), ["--server", site.origin])
        except BaseException:
            site.close()
            raise
        self.callback(site.close)
        self._site = site

    def find(self, name: str) -> PublicProblem:
        """The site finds it, so that a name means the same there as here."""
        name = name[:500].encode(errors="replace").decode()
        if "/" in name or name in ("", ".", ".."):  # It would name another route.
            raise UnknownProblem(f"There is no problem {name[:80]!r}.")
        try:
            return self._site.ask(PublicProblem, "GET", _route(name))
        except Refused as refusal:
            if "interview" in refusal.reply:
                closed = self._site.checked(api.InInterviewError, refusal.reply)
                raise InInterview(closed.interview, closed.key) from None
            if refusal.status == 403 and is_hunt_name(name):
                begun = self.begin_hunt(name, None, None)
                return self._site.ask(PublicProblem, "GET", _route(begun.key))
            if "faults" in refusal.reply:
                broken = self._site.checked(api.BrokenProblemError, refusal.reply)
                raise BrokenProblem(broken.key, broken.faults) from None
            kind = {404: UnknownProblem, 409: AmbiguousProblem}.get(refusal.status)
            raise kind(str(refusal)) if kind else refusal from None

    def files(self, problem: PublicProblem) -> dict[str, str | Path]:
        page = f"{self._site.origin}/problems/{quote(problem.key, safe=':')}"
        return {name: f"{page}/files/{quote(name)}" for name in problem.files}

    def judge(self, problem: PublicProblem, code: str, kind: SubmissionKind) -> Judged:
        judged = super().judge(problem, code, kind)
        return judged.model_copy(update={"rejudged_note": problem.rejudged_note})

    def try_input(self, problem: PublicProblem, code: str, args_text: dict[str, str]) -> Result:
        body = {"code": code, "args": args_text}
        return self._site.ask(Result, "POST", _route(problem.key, "try"), body=body)

    def explain(
        self, problem: PublicProblem, code: str, *, edits: bool = False, once: bool = False
    ) -> Explanation:
        path, body = _route(problem.key, "explain"), {"code": code, "edits": edits}
        return self._site.ask(Explanation, "POST", path, body=body, once=once)

    def explain_unasked(
        self,
        problem: PublicProblem,
        code: str,
        *,
        edits: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> Explanation | None:
        reply: Future[Explanation] = Future()

        def ask() -> None:
            try:
                reply.set_result(self.explain(problem, code, edits=edits, once=True))
            except Exception as error:
                reply.set_exception(error)

        # A request can't be called off, so it is left behind. The site drops it at the next Run.
        threading.Thread(target=ask, daemon=True).start()
        while is_wanted():
            if wait([reply], _GLANCE_SECONDS).done:
                return reply.result()
        return None

    def measure(self, problem: PublicProblem, code: str) -> Measurement:
        path = _route(problem.key, "measure")
        return self._site.ask(Measurement, "POST", path, body={"code": code})

    def training_data(self, problem: PublicProblem) -> TrainingData:
        return self._site.ask(TrainingData, "GET", _route(problem.key, "data"))

    def begin_hunt(self, name: str, bugs: int | None, seed: int | None) -> api.BegunHunt:
        body = {"problem": name, "bugs": bugs, "seed": seed}
        return self._site.ask(api.BegunHunt, "POST", "/api/hunts", body=body)

    def open_hint(self, problem: PublicProblem) -> list[str]:
        opened = self._site.ask(api.Hints, "GET", _route(problem.key, "hints")).markdown
        path = _route(problem.key, "hints", str(min(len(opened) + 1, problem.hint_count)))
        return self._site.ask(api.Hints, "PUT", path).markdown

    def reference(
        self, problem: PublicProblem, library: Library | None = None, *, show_me: bool
    ) -> str | None:
        # Asking for a closed one brings the site's own explanation.
        asks = show_me or not problem.shares_reference
        path = _route(problem.key, "reference")
        query = {"library": library or problem.libraries[0]}
        return self._site.ask(api.Reference, "PUT" if asks else "GET", path, query=query).code

    def accepted_code(self, problem: Summary) -> str | None:
        try:
            return self._site.ask(api.Code, "GET", _route(problem.key, "accepted")).code
        except Refused as refusal:
            if refusal.status == 404:
                return None
            raise

    def statuses(self) -> dict[str, Status]:
        return {key: problem.status for key, problem in self.catalog.listed(fresh=True).items()}

    def loop_free(self) -> set[str]:
        return {key for key, problem in self.catalog.listed().items() if problem.loop_free}

    def progress(self) -> LearnerProgress:
        query = {"utc_offset": time.localtime().tm_gmtoff}
        made = self._site.ask(api.Progress, "GET", "/api/progress", query=query)
        up_next = [Suggestion(problem=each.summary, reason=each.reason) for each in made.up_next]
        return LearnerProgress.of(made, up_next=up_next)

    def study(self) -> RemoteStudy:
        return RemoteStudy(self._site)

    def next_task(self, after: Summary) -> StudyTask | None:
        return self.study().next_after(after)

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

    def judge_by_key(self, key: str, code: str, kind: SubmissionKind) -> Judged:
        # However often the request is repeated, one key makes one submission.
        body = {"code": code, "retry_key": secrets.token_urlsafe(16)}
        try:
            reply = self._site.ask(_VERDICT_OR_ID, "POST", _route(key, kind), body=body)
        except NoReply as error:
            if kind == "run":
                raise
            doubt = "Your code may have arrived: look at your submissions before you send it again."
            raise NoReply(f"{error} {doubt}") from None
        return reply if isinstance(reply, Judged) else self._await_verdict(reply.id)

    def _await_verdict(self, submission: int) -> Judged:
        stored = f"The site has your code, as submission {submission}"
        log.warning("%s. Waiting for its verdict.", stored)
        deadline, pause = time.monotonic() + VERDICT_SECONDS, 0.1
        while time.monotonic() < deadline:
            time.sleep(pause := min(2 * pause, 2))
            try:
                reply = self._site.ask(_VERDICT_OR_ID, "GET", f"/api/submissions/{submission}")
            except SiteError as error:
                raise SiteError(f"{error} {stored}, so don't send it again.") from None
            if isinstance(reply, Judged):
                return reply
        raise SiteError(f"{stored}, but no verdict yet. Look there later; don't send it again.")


def _route(name: str, *parts: str) -> str:
    return "/".join(["/api/problems", quote(name, safe=""), *parts])
