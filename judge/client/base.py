"""The interface. Commands and the Python API know nothing else of where a learner's work goes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol

from judge.formats.fault import Fault
from judge.models.library import Library
from judge.models.problem import Summary
from judge.models.public import AssignmentCredit, PublicProblem, Status
from judge.models.result import Result
from judge.store.submissions import SubmissionKind

if TYPE_CHECKING:  # Start-up: `mljudge submit` needs none of these.
    from judge.client.study import RemoteStudy
    from judge.models.api import BegunHunt
    from judge.models.explanation import Explanation
    from judge.models.lab import TrainingData
    from judge.models.measurement import Measurement
    from judge.models.study import StudyTask
    from judge.progress.archive.notice import Imported
    from judge.progress.overview import LearnerProgress
    from judge.study.study import Study


class Problems(Protocol):
    """The part of a `Catalog` that a learner uses."""

    @property
    def packs(self) -> Collection[str]: ...

    def summaries(self) -> list[Summary]: ...

    def faults(self) -> Sequence[Fault | str]: ...

    def address(self, summary: Summary) -> str: ...


class Judged(Result):
    """A Result, with what it means for the learner's record."""

    assignments: list[AssignmentCredit] = []
    """Whether a Submit counts, for each assignment that had opened with its problem."""
    rejudged_note: str | None = None
    """About an earlier Submit to the problem, whose verdict has changed since."""
    best_score: float | None = None
    """Of the learner's Submits to a lab, with this one."""

    @property
    def notes(self) -> list[str]:
        notes = [self.rejudged_note] if self.rejudged_note else []
        if self.best_score is not None:
            notes.append(f"Your best Submit so far scores {self.best_score:g}.")
        for each in self.assignments:
            left = "" if each.attempts_left is None else f" Attempts left: {each.attempts_left}."
            notes.append(each.note + left)
        return notes


class Client(ExitStack, ABC):
    """One learner's problems, judge and stored work. A wrong call raises `UserError`."""

    def __init__(self, catalog: Problems, options: Sequence[str]) -> None:
        super().__init__()
        self.catalog = catalog
        self.options = options
        """What another command needs to reach the same problems. Never a token."""

    def warm_up(self) -> str | None:
        """Get ready to judge. If code will run here unconfined, this says how."""
        return None

    @abstractmethod
    def find(self, name: str) -> PublicProblem: ...

    def read(self, name: str) -> PublicProblem:
        """As `find`, for showing it: with any caution and `rejudged_note`, and no withheld help."""
        return self.find(name)

    @abstractmethod
    def files(self, problem: PublicProblem) -> dict[str, str | Path]:
        """Where to find each file that its Markdown links to: a URL, or a path on this machine."""

    def judge(self, problem: PublicProblem, code: str, kind: SubmissionKind) -> Judged:
        judged = self.judge_by_key(problem.key, code, kind)
        if not problem.lab:
            return judged
        best = problem.lab.best([problem.best_score, judged.score if kind == "submit" else None])
        return judged.model_copy(update={"best_score": best})

    @abstractmethod
    def judge_by_key(self, key: str, code: str, kind: SubmissionKind) -> Judged:
        """A Submit to a broken problem is stored, to be judged once that is mended."""

    @abstractmethod
    def try_input(self, problem: PublicProblem, code: str, args_text: dict[str, str]) -> Result: ...

    @abstractmethod
    def explain(
        self, problem: PublicProblem, code: str, *, edits: bool = False
    ) -> "Explanation": ...

    @abstractmethod
    def explain_unasked(
        self,
        problem: PublicProblem,
        code: str,
        *,
        edits: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> "Explanation | None":
        """To follow a verdict. A busy site is not asked twice. None once it is no longer wanted."""

    @abstractmethod
    def measure(self, problem: PublicProblem, code: str) -> "Measurement": ...

    @abstractmethod
    def training_data(self, problem: PublicProblem) -> "TrainingData": ...

    @abstractmethod
    def begin_hunt(self, name: str, bugs: int | None, seed: int | None) -> "BegunHunt":
        """A new hunt in that problem, or the hunt of that name. To `find` one begins it too."""

    @abstractmethod
    def open_hint(self, problem: PublicProblem) -> list[str]:
        """Open one more if there is one, and give all that are open."""

    @abstractmethod
    def reference(
        self, problem: PublicProblem, library: Library | None = None, *, show_me: bool
    ) -> str | None:
        """None if it would take a "show me"."""

    @abstractmethod
    def accepted_code(self, problem: Summary) -> str | None: ...

    @abstractmethod
    def statuses(self) -> dict[str, Status]:
        """Of every problem, by key."""

    @abstractmethod
    def loop_free(self) -> set[str]:
        """The keys of the problems whose mark the learner has."""

    @abstractmethod
    def progress(self) -> "LearnerProgress": ...

    @abstractmethod
    def study(self) -> "Study | RemoteStudy":
        """Plans, practice and mock interviews, as they stand now."""

    @abstractmethod
    def next_task(self, after: Summary) -> "StudyTask | None":
        """What a plan, practice or an interview has next. None where the track decides."""

    @abstractmethod
    def export_work(self) -> Iterator[bytes]:
        """An archive, in pieces of ASCII. If it can't be finished, this raises."""

    @abstractmethod
    def import_work(self, archive: BinaryIO) -> "Imported":
        """The file must be seekable."""
