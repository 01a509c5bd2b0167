"""Guest work, sign-ins, repeats, edits and rejudges, in any order, give a plain model's marks."""

import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import pytest

from judge.models.result import Result, Verdict
from judge.store.assignments import AssignmentSettings
from judge.store.marks import AttemptsUsedUp
from tests.store.samples import add, make_problem

PROBLEM = make_problem("mean")
CASES = 3
FAILED = None  # In place of a count of cases passed: the judge's own fault.


class Clock(datetime):
    """Stands still between steps."""

    step = 0

    @classmethod
    def now(cls, zone=None):
        return at(cls.step)


def at(minute):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)


def result_of(passed):
    if passed is FAILED:
        return Result.judge_error("It broke.")
    verdict = Verdict.ACCEPTED if passed == CASES else Verdict.WRONG_ANSWER
    return Result(verdict=verdict, passed=passed, total=CASES, cases=[])


@dataclass
class Submit:
    stored: object
    minute: int
    passed: int | None
    is_free: bool


@dataclass
class Model:
    """Each owner has a list, and a guest's is added to the end of the account's."""

    opens: int = 2
    due: int = 30
    cap: int | None = 2
    submits: dict = field(default_factory=dict)

    def mark(self, owner):
        in_time = [s for s in self.submits[owner] if self.opens <= s.minute <= self.due]
        paid = [index for index, each in enumerate(in_time) if not each.is_free]
        counted = (
            in_time[: paid[self.cap - 1] + 1] if self.cap and self.cap <= len(paid) else in_time
        )
        best = max((each.passed or 0 for each in counted), default=-1)
        return [each.stored.id for each in counted], len(paid[: self.cap]), best

    def refuses(self, owner):
        is_open = self.opens <= Clock.step <= self.due
        return is_open and owner.startswith("account") and self.mark(owner)[1] == self.cap

    @property
    def terms(self):
        return AssignmentSettings("Week", [PROBLEM.key], at(self.opens), at(self.due), self.cap)


class Term:
    """Does each step to both the store and the model."""

    def __init__(self, store, seed):
        self.store, self.draw, self.model = store, random.Random(seed), Model()
        self.accounts = [store.accounts.create(f"{name}{seed}", "").id for name in ("ann", "bob")]
        self.guests = [f"guest-{seed}-{number}" for number in range(2)]
        self.model.submits = {owner: [] for owner in self.accounts + self.guests}
        self.assignment = store.assignments.create(self.model.terms)

    def marks(self):
        table = self.store.gradebook.marks(self.assignment)
        return {owner: self.checked(owner, table[owner, PROBLEM.key]) for owner in self.accounts}

    def checked(self, owner, mark):
        assert mark == self.store.gradebook.mark(self.assignment, owner, PROBLEM.key)
        assert mark.is_solved == bool(mark.best and mark.best.passed == CASES)
        best = mark.best.passed if mark.best else -1
        return [each.id for each in mark.counted], mark.attempts, best

    def submit(self):
        owner = self.draw.choice(self.accounts + self.guests)
        passed = self.draw.choice([FAILED, *range(CASES + 1)])
        if self.model.refuses(owner):
            with pytest.raises(AttemptsUsedUp):
                add(self.store, owner, PROBLEM, "code", "submit")
            return
        stored = add(self.store, owner, PROBLEM, "code", "submit", f"key-{Clock.step}")
        self.store.submissions.record(stored, result_of(passed), "v1")
        self.model.submits[owner].append(Submit(stored, Clock.step, passed, passed is FAILED))

    def repeat(self):
        owner = self.draw.choice(self.accounts + self.guests)
        if own := [each.stored for each in self.model.submits[owner] if each.stored.owner == owner]:
            first = self.draw.choice(own)
            assert add(self.store, owner, PROBLEM, "code", "submit", first.retry_key).id == first.id
            assert not self.store.submissions.record(first, result_of(CASES), "v1")

    def sign_in(self):
        account, guest = self.draw.choice(self.accounts), self.draw.choice(self.guests)
        counted, _, best = self.marks()[account]
        self.store.guests.adopt(account, guest)
        self.model.submits[account] += self.model.submits[guest]
        self.model.submits[guest] = []
        after = self.marks()[account]
        assert after[0][: len(counted)] == counted and after[2] >= best

    def edit(self):
        model, draw = self.model, self.draw
        model.opens, model.due = draw.randint(0, 10), draw.randint(15, 45)
        model.cap = draw.choice([None, 1, 2, 3, 5])
        self.assignment = self.store.assignments.change(self.assignment, model.terms)

    def rejudge(self):
        everyones = [each for submits in self.model.submits.values() for each in submits]
        chosen = self.draw.sample(everyones, len(everyones) // 3)
        for each in chosen:
            each.passed = self.draw.randint(0, CASES)
        self.store.submissions.revise([(s.stored, result_of(s.passed), "v2") for s in chosen])


def test_marks_agree_with_the_model(store, monkeypatch):
    for module in ("submissions", "guests"):
        monkeypatch.setattr(f"judge.store.{module}.datetime", Clock)
    for seed in range(8):
        term = Term(store, seed)
        steps = [*[term.submit] * 5, term.repeat, term.sign_in, term.edit, term.rejudge]
        for Clock.step in range(40):
            term.draw.choice(steps)()
            for account, mark in term.marks().items():
                assert mark == term.model.mark(account), (seed, Clock.step)
        store.assignments.delete(term.assignment)
