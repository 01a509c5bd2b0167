"""One learner at one moment. Nothing in this package reads a clock."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.models.problem import Summary
from judge.models.study import StudyTask, TaskKind
from judge.progress.overview import ProgressByProblem
from judge.progress.references import References
from judge.store.store import Store

_TITLES: dict[TaskKind, str] = {
    "solve": "{}",
    "vectorise": "With no loops: {}",
    "hunt": "Bug hunt: {}",
    "practice": "Practise: {}",
}
MOCK_INTERVIEW = StudyTask(kind="interview", title="Mock interview")


@dataclass(frozen=True)
class Learner:
    store: Store
    catalog: Catalog
    """The problems that exist for them."""
    references: References
    owner: str
    now: datetime
    zone: tzinfo | None
    """None for the machine's."""

    @cached_property
    def problems(self) -> dict[str, Summary]:
        return {problem.key: problem for problem in self.catalog.summaries()}

    @cached_property
    def standings(self) -> ProgressByProblem:
        return self.store.history.standings(self.owner)

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    def day_of(self, time: datetime) -> date:
        return time.astimezone(self.zone).date()

    def solved_at(self, key: str) -> datetime | None:
        return self.standings[key].solved_at if key in self.standings else None

    def loop_free_at(self, key: str) -> datetime | None:
        return self.standings[key].loop_free_at if key in self.standings else None

    def may_have_rounds_of(self, problem: Summary) -> bool:
        """A lab is meant to take many tries, and a starter's bugs can be found only once."""
        with suppress(UnknownProblem, BrokenProblem):
            is_exercise = not (problem.bug_count or self.catalog.find(problem.key).lab)
            return is_exercise and self.references.allows_rounds(problem.key)
        return False

    def task(self, kind: TaskKind, problem: Summary, key: str = "", note: str = "") -> StudyTask:
        """On that problem, or on the hunt or round of it that has the `key`."""
        address = self.catalog.address(problem) + key.removeprefix(problem.key)
        title = _TITLES[kind].format(problem.title)
        return StudyTask(
            kind=kind, title=title, note=note, problem=address, difficulty=problem.difficulty
        )
