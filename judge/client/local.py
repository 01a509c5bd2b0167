"""The judge on this machine. Each command loads and opens only the parts that it uses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from judge.catalog.catalog import Catalog
from judge.catalog.caution import is_unproven, with_caution
from judge.client.base import Client, Judged
from judge.client.public import public_problem
from judge.errors import UserError
from judge.grading.grade import judge_failed
from judge.models.library import Library
from judge.models.problem import Problem, Summary
from judge.models.public import InInterview, PublicProblem, Status
from judge.models.result import Result
from judge.progress.rejudged import rejudged_note
from judge.queue.judging import judge_here, judge_postponed
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.runtimes import RUNTIMES
from judge.sandbox.start import start_sandbox
from judge.source import normalise
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from judge.store.submissions import SubmissionKind

if TYPE_CHECKING:  # Start-up: `mljudge submit` needs none of these.
    from judge.models.api import BegunHunt
    from judge.models.explanation import Explanation
    from judge.models.lab import TrainingData
    from judge.models.measurement import Measurement
    from judge.models.study import StudyTask
    from judge.progress.archive.notice import Imported
    from judge.progress.overview import LearnerProgress
    from judge.progress.references import References
    from judge.study.study import Study


class LocalClient(Client):
    catalog: Catalog

    def __init__(self, packs: Sequence[str], sandbox: Sandbox | None = None) -> None:
        super().__init__(Catalog(packs), [word for pack in packs for word in ("--pack", pack)])
        self._borrowed_sandbox = sandbox

    def warm_up(self) -> str | None:
        # Opened now, so that threads which share this client find one of each.
        _ = self._sandbox, self._store
        return None if self._sandbox.confined else self._sandbox.description

    def find(self, name: str) -> PublicProblem:
        problem = self.catalog.find(name)
        if problem.origin != problem.key or self._is_in_interview():
            return self._opened(problem)
        return public_problem(problem, best_score=self._best_score(problem))

    def read(self, name: str) -> PublicProblem:
        problem = self.catalog.find(name)
        if is_unproven(problem):
            problem = with_caution(self._sandbox, problem)
        note = rejudged_note(self._store, LOCAL_OWNER, problem.key)
        return self._opened(problem, note)

    def files(self, problem: PublicProblem) -> dict[str, str | Path]:
        found = self.catalog.find(problem.key)
        paths = {name: self.catalog.linked_file(found, name) for name in found.files}
        return {name: path for name, path in paths.items() if path}

    def judge_by_key(self, key: str, code: str, kind: SubmissionKind) -> Judged:
        judge_postponed(self._store, self.catalog, self._sandbox)
        note = rejudged_note(self._store, LOCAL_OWNER, key)  # A Submit would make it old news.
        result = judge_here(self._store, self.catalog, self._sandbox, key, code, kind)
        if result.diagnosis and self._is_in_interview():
            result = result.without_help()
        return Judged(**dict(result), rejudged_note=note)

    def try_input(self, problem: PublicProblem, code: str, args_text: dict[str, str]) -> Result:
        from judge.grading.custom import try_input

        whole, compare = self.catalog.find(problem.key), not self._is_in_interview()
        return try_input(self._sandbox, whole, code, args_text, compare=compare)

    def explain(
        self,
        problem: PublicProblem,
        code: str,
        *,
        edits: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> "Explanation":
        from judge.explain.explain import explain

        self._check_open()
        whole, code = self.catalog.find(problem.key), normalise(code)
        with _sandbox_errors_explained():
            return explain(
                self._sandbox, whole, code, show_worked=True, show_edits=edits, is_wanted=is_wanted
            )

    def explain_unasked(
        self,
        problem: PublicProblem,
        code: str,
        *,
        edits: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> "Explanation | None":
        found = self.explain(problem, code, edits=edits, is_wanted=is_wanted)
        return found if is_wanted() else None

    def measure(self, problem: PublicProblem, code: str) -> "Measurement":
        from judge.measure.measure import measure

        self._check_open()
        with _sandbox_errors_explained():
            return measure(self._sandbox, self.catalog.find(problem.key), code)

    def training_data(self, problem: PublicProblem) -> "TrainingData":
        from judge.grading.labs.data import training_data

        with _sandbox_errors_explained():
            return training_data(self._sandbox, self.catalog.find(problem.key))

    def begin_hunt(self, name: str, bugs: int | None, seed: int | None) -> "BegunHunt":
        from judge.progress.hunts import Hunts

        self._check_open()
        named = self.catalog.find(name)
        hunts = Hunts(self._store, self.catalog, self._sandbox, self._references)
        return hunts.begin(LOCAL_OWNER, named, bugs, seed)

    def open_hint(self, problem: PublicProblem) -> list[str]:
        self._check_open()
        count = self._store.help.get(LOCAL_OWNER, problem.key).hints
        opened = self.catalog.find(problem.key).hints[: count + 1]
        self._store.help.open_hints(LOCAL_OWNER, problem.key, len(opened))
        return opened

    def reference(
        self, problem: PublicProblem, library: Library | None = None, *, show_me: bool
    ) -> str | None:
        self._check_open()
        if show_me or self._references.access(LOCAL_OWNER, problem) == "open":
            return self._references.reveal(LOCAL_OWNER, self.catalog.find(problem.key), library)
        return None

    def accepted_code(self, problem: Summary) -> str | None:
        self._check_open()
        return self._store.history.accepted_code(LOCAL_OWNER, problem.key)

    def statuses(self) -> dict[str, Status]:
        from judge.progress.overview import status_of

        standings = self._store.history.standings(LOCAL_OWNER)
        return {problem.key: status_of(problem, standings) for problem in self.catalog.summaries()}

    def loop_free(self) -> set[str]:
        from judge.progress.overview import is_loop_free

        standings = self._store.history.standings(LOCAL_OWNER)
        return {each.key for each in self.catalog.summaries() if is_loop_free(each, standings)}

    def progress(self) -> "LearnerProgress":
        from judge.progress.overview import progress_of

        made = progress_of(self._store, LOCAL_OWNER, self.catalog.summaries())
        return self.study().with_plans_first(made)

    def study(self) -> "Study":
        from judge.study.learner import Learner
        from judge.study.study import Study

        now = datetime.now(UTC)
        learner = Learner(self._store, self.catalog, self._references, LOCAL_OWNER, now, None)
        return Study(learner, lambda: self._sandbox, lambda name: RUNTIMES[name].is_installed)

    def next_task(self, after: Summary) -> "StudyTask | None":
        may_have_one = after.round or self._store.history.follows_a_plan(LOCAL_OWNER)
        return self.study().next_after(after) if may_have_one else None

    def export_work(self) -> Iterator[bytes]:
        from judge.progress.archive.exporting import export_work

        self._check_open()
        return export_work(self._store, LOCAL_OWNER)

    def import_work(self, archive: BinaryIO) -> "Imported":
        from judge.progress.archive.importing import import_work

        return import_work(self._store, LOCAL_OWNER, archive, self.catalog.summaries())

    def _best_score(self, problem: Problem) -> float | None:
        return self._store.history.best_score(LOCAL_OWNER, problem) if problem.lab else None

    def _opened(self, problem: Problem, rejudged_note: str | None = None) -> PublicProblem:
        self._check_open(problem.key)
        if problem.is_hunt:
            self._references.begin_hunt(LOCAL_OWNER, problem)
        best = self._best_score(problem)
        public = public_problem(problem, rejudged_note=rejudged_note, best_score=best)
        return public.without_help() if self._is_in_interview() else public

    def _is_in_interview(self) -> bool:
        return self._store.history.is_in_interview(LOCAL_OWNER, datetime.now(UTC))

    def _check_open(self, key: str | None = None) -> None:
        """Raises during a mock interview, unless that is the key of one of its rounds."""
        running = self._store.interviews.running(LOCAL_OWNER, datetime.now(UTC))
        if running and key not in running.rounds:
            raise InInterview(running.id, key)

    @cached_property
    def _references(self) -> "References":
        from judge.progress.references import References

        return References(self._store, self.catalog, hosted=False)

    @cached_property
    def _store(self) -> Store:
        return self.enter_context(Store())

    @cached_property
    def _sandbox(self) -> Sandbox:
        return self._borrowed_sandbox or self.enter_context(start_sandbox())


@contextmanager
def _sandbox_errors_explained() -> Iterator[None]:
    """For calls that give no verdict, and so can't give `judge_error`."""
    try:
        yield
    except SandboxError as error:
        raise UserError(judge_failed(str(error)).message) from None
