"""From one learner's Submits to their mark on a problem. Nothing else decides what counts."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from judge.models.assignment import Assignment, Terms
from judge.models.result import Verdict
from judge.plural import counted

Standing = Literal["early", "counted", "practice", "past_cap", "closed"]
"""`practice` came while it was closed. It counts since the times changed, and uses no attempt."""

_DAY = timedelta(hours=24)


class Submit(NamedTuple):
    id: int
    created_at: datetime
    verdict: Verdict | None
    passed: int | None
    total: int | None
    score: float | None
    bugs_left: int | None
    is_free: bool
    """The judge failed on it, now or earlier."""


@dataclass(frozen=True)
class ManualMark:
    points: float
    comment: str
    given_by: str
    given_at: datetime


@dataclass(frozen=True)
class Mark:
    assignment: Assignment
    problem: str
    terms: Terms
    standings: dict[Submit, Standing]
    attempts: int
    """How many Submits use up the cap."""
    manual: ManualMark | None
    hunts: Sequence[str] = ()
    """The keys of the learner's own, if it is set as a hunt. Any but the last is outdated."""

    @property
    def bugs(self) -> int:
        """How many the learner's own hunt has. 0 if they are to solve the problem itself."""
        return self.assignment.hunts.get(self.problem, 0)

    @property
    def submitted_to(self) -> Sequence[str]:
        return self.hunts if self.bugs else [self.problem]

    @cached_property
    def counted(self) -> list[Submit]:
        return [each for each, how in self.standings.items() if how in ("counted", "practice")]

    @cached_property
    def best(self) -> Submit | None:
        """The first of those that earn most, and of those, that came closest."""
        return max(self.counted, key=lambda each: (self.earns(each), _merit(each)), default=None)

    @property
    def points(self) -> float:
        if self.manual:
            return self.manual.points
        return self.earns(self.best) if self.best else 0.0

    @property
    def out_of(self) -> float:
        return self.assignment.points[self.problem]

    @property
    def is_begun(self) -> bool:
        return bool(self.counted or self.manual)

    @property
    def attempts_left(self) -> int | None:
        return self.terms.max_attempts and self.terms.max_attempts - self.attempts

    @property
    def is_solved(self) -> bool:
        return any(each.verdict is Verdict.ACCEPTED for each in self.counted)

    @property
    def days_late(self) -> int:
        return self.days_late_of(self.best) if self.best else 0

    @property
    def late_deduction(self) -> float:
        if self.manual or not self.best:
            return 0.0
        return round(self._on_time(self.best) - self.earns(self.best), 2)

    @property
    def solved_late(self) -> bool:
        """Whether it was solved only once that no longer counted."""
        too_late = (each for each, how in self.standings.items() if how == "closed")
        return not self.is_solved and any(each.verdict is Verdict.ACCEPTED for each in too_late)

    def days_late_of(self, submit: Submit) -> int:
        return max(0, math.ceil((submit.created_at - self.terms.due_at) / _DAY))

    def penalty_of(self, submit: Submit) -> float:
        """As a percentage."""
        return min(100, self.days_late_of(submit) * self.assignment.late_penalty)

    def earns(self, submit: Submit) -> float:
        return round(self._on_time(submit) * (100 - self.penalty_of(submit)) / 100, 2)

    @property
    def explanation(self) -> list[str]:
        """How the points came about, a sentence for each step."""
        lines = [self._about_best()]
        if self.best and (days := self.days_late):
            late = f"It was {counted(days, 'day')} late"
            if penalty := self.penalty_of(self.best):
                lines.append(f"{late}, which takes off {penalty:g}%: {self.earns(self.best):g}.")
            else:
                lines.append(f"{late}, at no cost.")
        if self.terms.is_extended and self.best and self.best.created_at > self.assignment.due_at:
            lines.append("It came after the usual due time, which an extension moved.")
        if extra := (self.terms.max_attempts or 0) - (self.assignment.max_attempts or 0):
            lines.append(f"An extension gave {counted(extra, 'more attempt')}.")
        standings = list(self.standings.values())
        lines += [
            text.format(counted(standings.count(how), "Submit"))
            for how, text in _NOTES.items()
            if how in standings
        ]
        if manual := self.manual:
            lines.append(
                f"{manual.given_by} set the mark to {manual.points:g}, which stands instead: "
                f"“{manual.comment}”"
            )
        return lines

    def _on_time(self, submit: Submit) -> float:
        return round(self.out_of * self._share(submit), 2)

    def _share(self, submit: Submit) -> float:
        scale, is_accepted = (
            self.assignment.scales.get(self.problem),
            submit.verdict is Verdict.ACCEPTED,
        )
        if not self._has_partial_credit or submit.verdict is Verdict.RULE_VIOLATION:
            return is_accepted
        if scale and submit.score is not None:
            return scale.share_at(submit.score)
        if is_accepted:
            return 1
        if scale:  # With none of the planted bugs left, it has one of the learner's own.
            return 0 if submit.bugs_left is None else scale.share_at(max(1, submit.bugs_left))
        return _share_passed(submit)

    @property
    def _has_partial_credit(self) -> bool:
        return self.problem in self.assignment.partial_credit

    def _about_best(self) -> str:
        if not (best := self.best):
            return "No Submit counts."
        earned = f"{self._on_time(best):g} of {counted(self.out_of, 'point')}"
        if best.verdict in (None, Verdict.JUDGE_ERROR):
            return "A Submit counts, and waits to be judged."
        return f"The best Submit {self._outcome(best)}: {earned}."

    def _outcome(self, submit: Submit) -> str:
        scale = self.assignment.scales.get(self.problem)
        credit = "with partial credit" if self._has_partial_credit else "with no partial credit"
        if submit.verdict is Verdict.RULE_VIOLATION:
            return "broke the problem's rule"
        if submit.score is not None:
            if scale and self._has_partial_credit:
                ends = f"{scale.zero_at:g} earns nothing and {scale.full_at:g} all"
                return f"scored {submit.score:g}, where {ends}"
            is_accepted = submit.verdict is Verdict.ACCEPTED
            return f"scored {submit.score:g}, which {'passes' if is_accepted else 'does not pass'}"
        if submit.verdict is Verdict.ACCEPTED:
            return "was accepted"
        if not scale:
            return f"passed {submit.passed} of {submit.total} cases, {credit}"
        if submit.bugs_left is None:
            return "could not be scored"
        if submit.bugs_left == 0:
            return f"had one bug, of its own making, {credit}"
        return f"left {submit.bugs_left} of {counted(scale.zero_at, 'bug')}, {credit}"


_NOTES: dict[Standing, str] = {
    "early": "Not counted: {} before the opening.",
    "practice": "Counted, and free: {} while it was closed.",
    "past_cap": "Not counted: {} past the cap.",
    "closed": "Not counted: {} after it closed.",
}


def mark_of(
    assignment: Assignment,
    problem: str,
    terms: Terms,
    submits: Iterable[Submit],
    manual: ManualMark | None = None,
    hunts: Sequence[str] = (),
) -> Mark:
    """`submits` are in the order in which they came to the learner's account."""
    standings: dict[Submit, Standing] = {}
    cap, attempts, practised = terms.max_attempts, 0, 0
    for submit in submits:
        time = submit.created_at
        if time < terms.opens_at:
            standings[submit] = "early"
        elif time > terms.closes_at:
            standings[submit] = "closed"
        elif cap and any(start < time <= end for start, end in terms.practice):
            # Practice has no cap, so only as much of it counts as the cap would have let in.
            standings[submit] = "practice" if attempts + practised < cap else "past_cap"
            practised += not submit.is_free
        elif attempts == cap:
            standings[submit] = "past_cap"
        else:
            standings[submit] = "counted"
            attempts += not submit.is_free
    return Mark(assignment, problem, terms, standings, attempts, manual, hunts)


def total_of(marks: Iterable[Mark]) -> float:
    return round(sum(mark.points for mark in marks), 2)


def _share_passed(submit: Submit) -> float:
    return submit.passed / submit.total if submit.passed and submit.total else 0


def _merit(submit: Submit) -> tuple[bool, float, float, bool]:
    is_judged = submit.verdict not in (None, Verdict.JUDGE_ERROR)
    bugs_left = math.inf if submit.bugs_left is None else submit.bugs_left
    return submit.verdict is Verdict.ACCEPTED, -bugs_left, _share_passed(submit), is_judged
