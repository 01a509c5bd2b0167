"""Searches small edits of the learner's code for one or two that make it pass.

Edits are tried likeliest first, in batches, and on more inputs only while they do well. One that
helps without mending everything is edited again, in turn with the first edits that are left.
"""

import heapq
from collections.abc import Iterator
from itertools import count, islice

from pydantic import NonNegativeInt

from judge.explain.budget import Budget
from judge.explain.evidence import Evidence
from judge.explain.marks import BROKEN, mark_of
from judge.explain.places import Places
from judge.explain.variants import Variants
from judge.explain.version import Version
from judge.grading.execute import Execution
from judge.grading.generated import generated_for
from judge.model import Model
from judge.models.problem import Call
from judge.sandbox.inside.edits.code import spliced

_BATCH = 40
_MOST_LARGE_FAILURES = 12
_SECONDS_TO_CONFIRM = 0.2
_SECONDS_A_RUN = (0.003, 0.05)
"""An edit may take twice as long as the code does, within these bounds. It may never end."""
_SECOND_EDIT = 2.5
"""What a second edit costs more than a first."""

_Batches = Iterator[float]
"""Each step tries a batch of edits, and gives the cost of the next."""


class _Proposal(Model):
    edits: list[tuple[float, list[tuple[NonNegativeInt, NonNegativeInt, str]]]] = []
    seconds: float = 0


class Repair:
    """Its findings stand even if the budget ends it."""

    def __init__(self, budget: Budget, evidence: Evidence) -> None:
        self.mended: Version | None = None
        self.inputs_passed = 0
        self.improved: Version | None = None
        """By the one edit that helps most."""
        self._budget = budget
        self._problem = evidence.problem
        small = evidence.examples + evidence.pool
        known = {id(call) for call, _ in small}
        large = [pair for pair in evidence.failures if id(pair[0]) not in known]
        observed = sorted(small + large[:_MOST_LARGE_FAILURES], key=lambda pair: pair[0].size)
        self._calls = [call for call, _ in observed]
        marks = (mark_of(evidence.grader, *pair) for pair in observed)
        self._original = Version(evidence.code, marks=dict(enumerate(marks)))
        self._waiting: list[tuple[float, int, _Batches]] = []
        self._order = count()

    def search(self) -> None:
        with Variants(self._budget, self._problem, self._original.source) as self._variants:
            self._enqueue(0, self._batches(self._original, 0))
            while self._waiting and not self.mended:
                self._budget.charge(0)
                *_, batches = heapq.heappop(self._waiting)
                if (cost := next(batches, None)) is not None:
                    self._enqueue(cost, batches)

    def _enqueue(self, cost: float, batches: _Batches) -> None:
        heapq.heappush(self._waiting, (cost, next(self._order), batches))

    def _batches(self, base: Version, surcharge: float) -> _Batches:
        first, *later = _stages(base)
        failing = [self._calls[i].args for i in [*first, *later[0]]]
        passing = [self._calls[i].args for i in later[1] if base.marks[i].is_right]
        proposal = self._variants.ask_for(_Proposal, "propose", base.source, failing, passing)
        proposal = proposal or _Proposal()
        seconds = min(max(2 * proposal.seconds, _SECONDS_A_RUN[0]), _SECONDS_A_RUN[1])
        places = Places(base.marks[first[0]])
        edits = places.in_order(proposal.edits)
        while batch := list(islice(edits, _BATCH)):
            yield batch[0][0] + surcharge
            if base.parent and base is not self.improved:
                return
            versions = [
                Version(spliced(base.source, splices), base, cost, splices)
                for cost, splices in batch
            ]
            self._try(versions, first, seconds)
            for version in versions:
                places.note(version.splices, version.marks[first[0]])
            unchanged = (BROKEN, base.marks[first[0]])
            versions = [each for each in versions if each.marks[first[0]] not in unchanged]
            for stage in later:
                if base.parent:
                    versions = [each for each in versions if each.is_right]
                self._try(versions, stage, seconds * 10)
                versions = self._best_of(versions)
            for version in versions:
                self._take(version)

    def _try(self, versions: list[Version], stage: list[int], seconds: float) -> None:
        if versions and stage:
            sources, calls = [each.source for each in versions], [self._calls[i] for i in stage]
            rows = self._variants.marks_of(sources, calls, seconds)
            for version, row in zip(versions, rows, strict=True):
                version.marks.update(zip(stage, row, strict=True))

    def _best_of(self, versions: list[Version]) -> list[Version]:
        """All that are right so far, and the two that most outdo the best edit yet."""
        partial = [each for each in versions if not each.is_right and self._lead_of(each) > 0]
        return [each for each in versions if each.is_right] + heapq.nlargest(
            2, partial, self._lead_of
        )

    def _lead_of(self, version: Version) -> int:
        if version.parent is not self._original:
            return 0
        record = len(self.improved.gains(list(version.marks))) if self.improved else 0
        return len(version.gains()) - 4 * version.losses - record

    def _take(self, version: Version) -> None:
        assert version.parent
        if self.mended or not (version.is_right or self._lead_of(version) > 0):
            return
        version.source = self._variants.ask("tidied", version.parent.source, version.splices)
        if version.is_right and self._is_confirmed(version):
            self.mended = version
        elif version.source and not version.is_right and self._lead_of(version) > 0:
            self.improved = version
            self._enqueue(_SECOND_EDIT, self._batches(version, _SECOND_EDIT))

    def _is_confirmed(self, version: Version) -> bool:
        """As Submit would judge it, the rule included, for as long as there is time."""
        generated = generated_for(self._budget, self._problem)
        calls = [*self._problem.examples * 2, *generated.pool, *generated.judged]
        enough, passed = self._budget.seconds_left - _SECONDS_TO_CONFIRM, set()
        with Execution(self._budget, self._problem, version.source) as execution:
            for call, attempt in zip(calls, execution.attempts(calls), strict=False):
                if not execution.grader.is_right(call, attempt):
                    self._learn(call, version)
                    return False
                passed.add(id(call))
                if self._budget.seconds_left < enough:
                    break
        self.inputs_passed = len(passed | set(map(id, self._calls)))
        return bool(passed)

    def _learn(self, call: Call, version: Version) -> None:
        """A second mistake may show on this input alone."""
        self._calls.append(call)
        versions = list(filter(None, [self._original, self.improved, version]))
        self._try(versions, [len(self._calls) - 1], _SECONDS_A_RUN[1])


def _stages(base: Version) -> list[list[int]]:
    """The smallest input that fails, two more, a few of each kind, some more, and the rest."""
    failing = [index for index, mark in base.marks.items() if not mark.is_right]
    passing = [index for index, mark in base.marks.items() if mark.is_right]
    stages = []
    for failures, passes in ((1, 0), (2, 0), (4, 3), (10, 6)):
        stages.append(_taken(failing, failures) + _taken(passing, passes))
    return [*stages, failing + passing]


def _taken(items: list[int], most: int) -> list[int]:
    """Removes some from the list, spread over its smaller half."""
    taken = items[:: max(1, len(items) // (2 * most + 1))][:most]
    items[:] = [item for item in items if item not in taken]
    return taken
