"""Whatever happens in a term, in any order, the marks are a plain model's, and all is recorded."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from typing import get_args

import pytest
from sqlalchemy import select

from judge.models.assignment import AssignmentSettings
from judge.models.marks import Standing
from judge.models.result import Result, Verdict
from judge.store.marks import AttemptsUsedUp
from judge.store.people_tables import owed_records
from tests.store.samples import add, make_problem

PROBLEM = make_problem("mean")
CASES = 4
FAILED = None  # In place of a count of cases passed: the judge's own fault.
# In 33, a span of practice lowers the mark that is recorded. 115 has the rarest causes.
SEEDS = (1, 2, 5, 33, 115)
STEPS, STEPS_A_DAY, HOURS_A_STEP = 50, 4, 6


class Clock(datetime):
    """Stands still between steps."""

    step = 0

    @classmethod
    def now(cls, zone=None):
        return at(cls.step)


def at(step):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(hours=HOURS_A_STEP * step)


def result_of(passed):
    if passed is FAILED:
        return Result.judge_error("It broke.")
    verdict = Verdict.ACCEPTED if passed == CASES else Verdict.WRONG_ANSWER
    return Result(verdict=verdict, passed=passed, total=CASES, cases=[])


@dataclass
class Submit:
    stored: object
    step: int
    passed: int | None
    is_free: bool


@dataclass
class Learner:
    name: str
    account: str | None
    place: object
    section: str = ""
    manual: int | None = None
    submits: list = field(default_factory=list)
    """A guest's are added to the end."""
    closed_at: set = field(default_factory=set)
    """The steps at which they saw it closed."""


@dataclass
class Model:
    """Times are in steps. The points are such that no mark needs rounding."""

    opens: int = 2
    due: int = 6
    cap: int | None = 4
    points: int = 8
    partial: bool = True
    late: int = 3
    penalty: int = 25
    extensions: dict = field(default_factory=dict)
    """A due time and extra attempts, by the name of a learner or a section."""

    def terms(self, learner):
        own = [self.extensions.get(whom, (0, 0)) for whom in (learner.name, learner.section)]
        due = max(self.due, own[0][0], own[1][0])
        return due, due + self.late, self.cap and self.cap + own[0][1] + own[1][1]

    def mark(self, learner):
        """The ids that count, the attempts used, and the points."""
        due, closes, cap = self.terms(learner)
        counted, paid = [], []
        for each in (s for s in learner.submits if self.opens <= s.step <= closes):
            is_practice = bool(cap) and each.step in learner.closed_at
            if not cap or (len(paid) if is_practice else paid.count(False)) < cap:
                counted.append(each)
                paid += [is_practice] * (not each.is_free)
        earned = max((self.earns(each, due) for each in counted), default=0)
        points = earned if learner.manual is None else learner.manual
        return [each.stored.id for each in counted], paid.count(False), points

    def earns(self, submit, due):
        passed = submit.passed or 0
        share = passed / CASES if self.partial else passed == CASES
        days = len(range(due, submit.step, STEPS_A_DAY))
        return self.points * share * max(0, 100 - days * self.penalty) / 100

    def refuses(self, learner):
        _, closes, cap = self.terms(learner)
        return self.opens <= Clock.step <= closes and self.mark(learner)[1] == cap

    @property
    def settings(self):
        return AssignmentSettings(
            *("Week", [PROBLEM.key], at(self.opens), at(self.due), self.cap),
            points={PROBLEM.key: self.points},
            partial_credit=[PROBLEM.key] * self.partial,
            late_hours=self.late * HOURS_A_STEP,
            late_penalty=self.penalty,
        )


class Term:
    """Does each step to both the store and the model. A step returns who took it."""

    def __init__(self, store, seed):
        self.store, self.draw, self.model = store, random.Random(seed), Model()
        prof = store.accounts.create(f"prof{seed}", "", is_instructor=True)
        course = store.courses.set_code(store.courses.create("Course", prof.id), is_on=True)
        self.learners = []
        for name in (f"ann{seed}", f"bob{seed}"):
            account = store.accounts.create(name, "").id
            place = store.joining.by_code(course.code, account, name)
            self.learners.append(Learner(name, account, place))
        self.guest, self.guests_submits = f"guest-{seed}", []
        self.assignment = store.assignments.create(self.model.settings, course.id)

    def marks(self):
        people = self.store.places.learners(self.assignment.course)
        sheets = self.store.gradebook.sheets([self.assignment], people)
        return [sheet.marks[PROBLEM.key] for sheet in sheets]

    def someone(self):
        return self.draw.choice([each for each in self.learners if each.account])

    def _judged(self, owner):
        passed = self.draw.choice([FAILED, *range(CASES + 1)])
        stored = add(self.store, owner, PROBLEM, "code", "submit", f"key-{Clock.step}")
        self.store.submissions.record(stored, result_of(passed), "v1")
        return Submit(stored, Clock.step, passed, passed is FAILED)

    def submit(self):
        if self.model.refuses(learner := self.someone()):
            with pytest.raises(AttemptsUsedUp):
                self._judged(learner.account)
        else:
            learner.submits.append(self._judged(learner.account))
        return learner.name

    def submit_as_guest(self):
        self.guests_submits.append(self._judged(self.guest))

    def repeat(self):
        owner = (learner := self.someone()).account
        if own := [each.stored for each in learner.submits if each.stored.owner == owner]:
            first = self.draw.choice(own)
            assert add(self.store, owner, PROBLEM, "code", "submit", first.retry_key).id == first.id
            assert not self.store.submissions.record(first, result_of(CASES), "v1")

    def sign_in(self):
        counted, _, points = self.model.mark(learner := self.someone())
        self.store.guests.adopt(learner.account, self.guest)
        learner.submits, self.guests_submits = learner.submits + self.guests_submits, []
        after = self.model.mark(learner)
        assert after[0][: len(counted)] == counted and after[2] >= points
        return learner.name

    def edit(self):
        model, draw = self.model, self.draw
        model.opens, model.due = draw.randint(0, 6), max(7, Clock.step + draw.randint(-12, 4))
        model.cap, model.points = draw.choice([None, 1, 3, 6]), draw.choice([4, 8, 20])
        model.partial = draw.random() < 0.7
        model.late, model.penalty = draw.choice([0, 2, 9]), draw.choice([0, 25, 50])
        self.assignment = self.store.assignments.change(self.assignment, model.settings, "prof")
        return "prof"

    def extend(self):
        learner = self.draw.choice(self.learners)
        due = max(self.model.due + 1, Clock.step + self.draw.randint(-4, 4))
        extra = self.draw.randint(0, 2) if self.model.cap else 0
        section = self.draw.choice([learner.section, ""])
        self.store.adjustments.extend(
            self.assignment, section or learner.place, at(due), extra, "ta"
        )
        self.model.extensions[section or learner.name] = due, extra
        return "ta"

    def withdraw(self):
        if granted := self.store.adjustments.extensions(self.assignment):
            chosen = self.draw.choice(granted)
            self.store.adjustments.withdraw(self.assignment, chosen.id, "ta")
            names = {each.place.id: each.name for each in self.learners}
            del self.model.extensions[chosen.section or names[chosen.place]]
        return "ta"

    def move(self):
        learner = self.draw.choice(self.learners)
        learner.section = self.draw.choice("AB")
        self.store.places.change(learner.place, {"section": learner.section}, "prof")
        return "prof"

    def mark_by_hand(self):
        learner, adjustments = self.draw.choice(self.learners), self.store.adjustments
        whose = self.assignment, learner.place, PROBLEM.key
        if learner.manual is None:
            learner.manual = self.draw.randint(0, 25)
            adjustments.set_mark(*whose, learner.manual, "Seen.", "prof")
        else:
            learner.manual = adjustments.clear_mark(*whose, "prof")
        return "prof"

    def rejudge(self):
        lists = [self.guests_submits, *(each.submits for each in self.learners if each.account)]
        everyones = [each for submits in lists for each in submits]
        chosen = self.draw.sample(everyones, len(everyones) // 2)
        for each in chosen:
            each.passed = self.draw.randint(0, CASES)
        revisions = [(each.stored, result_of(each.passed), "v2") for each in chosen]
        self.store.submissions.revise(revisions, "operator")
        return "operator"

    def leave(self):
        if Clock.step > STEPS / 2 and (bob := self.learners[1]).account:
            self.store.places.change(bob.place, {"student_id": "7"}, "prof")
            bob.account = self.store.accounts.delete(bob.account)
            # What came before the opening was no work for the course, and goes with the account.
            bob.submits = [each for each in bob.submits if each.step >= self.model.opens]

    def check(self, who):
        for learner, mark in zip(self.learners, self.marks(), strict=True):
            found = [each.id for each in mark.counted], mark.attempts, mark.points
            assert found == self.model.mark(learner)
            record = self.store.mark_changes.of([self.assignment], learner.place.id)
            points = [each.points for each in record] + [0]
            assert points == [mark.points] + [each.was for each in record]
            assert {each.made_by for each in record if each.made_at == Clock.now()} <= {who}
            yield from mark.standings.values()
            yield from ["deduction"] * bool(mark.late_deduction) + ["manual"] * bool(mark.manual)


def test_marks_agree_with_the_model(store, monkeypatch):
    for module in ("submissions", "guests", "mark_changes"):
        monkeypatch.setattr(f"judge.store.{module}.datetime", Clock)
    seen, causes = Counter(), set()
    for seed in SEEDS:
        term = Term(store, seed)
        steps = [*[term.submit] * 9, term.submit_as_guest, term.repeat, term.sign_in, term.edit]
        steps += [term.extend, term.extend, term.withdraw, term.move, term.mark_by_hand]
        steps += [term.rejudge, term.leave, term.submit_as_guest, term.sign_in, term.move]
        for Clock.step in range(STEPS):
            for learner in term.learners:
                if Clock.step > term.model.terms(learner)[1]:
                    learner.closed_at.add(Clock.step)
            seen.update(term.check(term.draw.choice(steps)()))
        causes |= {each.reason for each in store.mark_changes.of([term.assignment])}
    assert set(seen) == {*get_args(Standing), "deduction", "manual"}
    assert min(seen.values()) >= 20, seen
    assert len(causes) == 9, causes  # Each kind of step but a repeat and leaving changed a mark.


def test_a_large_change_is_recorded_in_parts_and_outlasts_a_crash(store, monkeypatch):
    monkeypatch.setattr("judge.store.submissions.datetime", Clock)
    monkeypatch.setattr("judge.store.mark_changes.datetime", Clock)
    monkeypatch.setattr("judge.store.mark_changes._MARKS_AT_ONCE", 1)
    Clock.step = 3
    week = store.assignments.create(Model().settings)
    owners = [store.accounts.create(name, "").id for name in ("ann", "bob", "cy")]

    def hand_in(owner, passed):
        stored = add(store, owner, PROBLEM, "code", "submit")
        store.submissions.record(stored, result_of(passed), "v1")

    def crash(seconds):
        raise KeyboardInterrupt

    for owner in owners:
        hand_in(owner, 2)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("judge.store.mark_changes.time", SimpleNamespace(sleep=crash))
        store.assignments.change(week, Model(points=20).settings, "prof")
    assert len(store.database.rows(select(owed_records))) == 2
    for owner in owners[::2]:
        hand_in(owner, CASES)

    for place in store.places.learners(week.course):
        name, record = place.username, store.mark_changes.of([week], place.id)[::-1]
        expected = [(0, 4, name), (4, 10, "prof"), *[(10, 20, name)] * (name != "bob")]
        assert [(each.was, each.points, each.made_by) for each in record] == expected
