"""All of the package behind one interface, for routes, pages and the client on this machine."""

from collections.abc import Callable
from datetime import date

from judge.errors import UserError
from judge.models.hunt import origin_of
from judge.models.library import Library
from judge.models.problem import Difficulty, Summary
from judge.models.public import InInterview
from judge.models.study import (
    LATEST,
    Interview,
    InterviewSummary,
    Plan,
    PlanSummary,
    Practice,
    StudyTask,
    Today,
)
from judge.progress.overview import LearnerProgress, Suggestion
from judge.sandbox.base import Sandbox
from judge.store.interviews import StoredInterview
from judge.study.interviews import begin_interview, summary_of
from judge.study.learner import MOCK_INTERVIEW, Learner
from judge.study.plans import Plans, next_in
from judge.study.practice import dismiss, practice_of
from judge.study.review import review_of

_INTERVIEWS_LISTED = 20
_PRACTICE_AT_ONCE = 2


class UnknownInterview(UserError):
    def __init__(self, interview: str) -> None:
        which = "yet" if interview == LATEST else repr(interview[:40])
        super().__init__(f"You have no mock interview {which}.")


class Study:
    """It keeps what it has read, so make a new one for each request."""

    def __init__(
        self, learner: Learner, sandbox: Callable[[], Sandbox], can_judge: Callable[[Library], bool]
    ) -> None:
        self.learner = learner
        self._sandbox = sandbox
        self._can_judge = can_judge
        self._plans = Plans(learner)

    def today(self) -> Today:
        running = self._running()
        return Today(
            date=self.learner.today,
            interview=summary_of(self.learner, running) if running else None,
            plans=list(map(PlanSummary.of, self._plans.followed())),
            practice=self._practice_due()[:_PRACTICE_AT_ONCE],
        )

    def plans(self) -> list[PlanSummary]:
        return list(map(PlanSummary.of, self._plans.all()))

    def plan(self, name: str) -> Plan:
        return self._plans.named(name)

    def follow(self, name: str, start: date | None, ready_by: date | None) -> Plan:
        return self._plans.follow(name, start, ready_by)

    def leave(self, name: str) -> Plan:
        return self._plans.leave(name)

    def practice(self) -> list[Practice]:
        return practice_of(self.learner)

    def dismiss_practice(self, name: str) -> list[Practice]:
        """Gives what is left."""
        dismiss(self.learner, name)
        return self.practice()

    def interviews(self) -> list[InterviewSummary]:
        latest = self.learner.store.interviews.latest(self.learner.owner, _INTERVIEWS_LISTED)
        return [summary_of(self.learner, each) for each in latest]

    def interview(self, interview: str) -> Interview:
        found = self._find(interview)
        if (running := self._running()) and found.ends_at <= self.learner.now:
            raise InInterview(running.id)  # An earlier review names mistakes.
        return review_of(self.learner, found)

    def interview_tracks(self) -> list[str]:
        """Those that have a problem to draw."""
        tracks: list[str] = []
        for problem in self.learner.problems.values():
            if problem.track not in tracks and self.learner.may_have_rounds_of(problem):
                tracks.append(problem.track)
        return tracks

    def begin_interview(self, minutes: int, difficulty: Difficulty, track: str | None) -> Interview:
        tools = self._sandbox(), self._can_judge
        begun = begin_interview(self.learner, *tools, minutes, difficulty, track)
        return review_of(self.learner, begun)

    def end_interview(self, interview: str) -> Interview:
        return self.interview(self.stop_timer(interview))

    def stop_timer(self, interview: str) -> str:
        """Ends it, and gives its id."""
        learner, found = self.learner, self._find(interview)
        learner.store.interviews.end(learner.owner, found.id, learner.now)
        return found.id

    def next_after(self, current: Summary) -> StudyTask | None:
        """None where a problem's track decides."""
        learner = self.learner
        address = learner.catalog.address(current)
        if current.round == "interview":
            running = self._running()
            tasks = summary_of(learner, running).tasks if running else []
            others = (task for task in tasks if not task.done and task.problem != address)
            return next(map(StudyTask.of, others), MOCK_INTERVIEW)
        if current.round == "practice":
            for practice in self._practice_due():
                if practice.problem != address:
                    return StudyTask.of(practice)
        origin = origin_of(address)
        found = (next_in(plan, origin, is_hunt=current.is_hunt) for plan in self._plans.followed())
        return next(filter(None, found), None)

    def with_plans_first(self, progress: LearnerProgress) -> LearnerProgress:
        """Its suggestions then begin with the next problem to solve in each followed plan."""
        learner, first = self.learner, dict[str, Suggestion]()
        for plan in self._plans.followed():
            tasks = (task for day in plan.days for task in day.tasks if not task.done)
            if name := next((task.problem for task in tasks if task.kind == "solve"), None):
                problem = learner.problems[learner.catalog.key_of(name)]
                reason = f"It is next in your plan, {plan.title}."
                first.setdefault(problem.key, Suggestion(problem=problem, reason=reason))
        others = [each for each in progress.up_next if each.problem.key not in first]
        up_next = [*first.values(), *others][: max(len(first), len(progress.up_next))]
        return progress.model_copy(update={"up_next": up_next})

    def _practice_due(self) -> list[Practice]:
        return [each for each in self.practice() if each.due <= self.learner.today]

    def _running(self) -> StoredInterview | None:
        return self.learner.store.interviews.running(self.learner.owner, self.learner.now)

    def _find(self, interview: str) -> StoredInterview:
        stored, owner = self.learner.store.interviews, self.learner.owner
        if interview == LATEST:
            found = next(iter(stored.latest(owner, 1)), None)
        else:
            found = stored.get(owner, interview)
        if not found:
            raise UnknownInterview(interview)
        return found
