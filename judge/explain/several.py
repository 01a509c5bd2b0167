"""Recognises known mistakes in code that has more than one mistake."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations
from typing import NamedTuple

from judge.explain.evidence import Evidence
from judge.explain.kinds import kinds_of
from judge.explain.marks import BROKEN, WHOLE, Mark, mark_of
from judge.explain.variants import Variants
from judge.explain.wording import among_others
from judge.grading.feedback.known import UNLIKE_BY_ROUNDING, WrongOutput, mistake_outputs
from judge.grading.parts import named_parts
from judge.models.problem import Call, KnownMistake
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode
from judge.sandbox.job import Attempt

_MOST_COMBINATIONS = 300
_MOST_LARGER_INPUTS = 100
_SECONDS_A_RUN = 0.05
# Now and then two mistakes cancel.
_CANCELLED = 0.1
_FEWEST_MATCHES = 8


class _Suspect(NamedTuple):
    mistake: KnownMistake
    marks: dict[int, Mark]
    """By position in the pool, but for those where rounding decides."""


class _Scope(NamedTuple):
    """Where one mistake may show by itself."""

    part: str = WHOLE
    kind: str | None = None

    @property
    def words(self) -> str:
        return f"When {self.kind}" if self.kind else f"In `{self.part}`"


class Named(NamedTuple):
    """The known mistakes that were recognised."""

    sentences: list[str] = []
    explains_all: bool = False
    """They give the code's own answers. Otherwise each was seen in only some of them."""


def several_mistakes(sandbox: Sandbox, evidence: Evidence) -> Named:
    if not (suspects := list(_suspects(sandbox, evidence))):
        return Named()
    with Variants(sandbox, evidence.problem, evidence.problem.reference) as variants:
        matcher = _Matcher(variants, evidence, suspects)
        if together := matcher.together():
            return Named(list(map(among_others, together)), explains_all=True)
        return Named(matcher.each_by_itself())


def _suspects(sandbox: Sandbox, evidence: Evidence) -> Iterator[_Suspect]:
    """Code can have a mistake only if it is wrong wherever that mistake is."""
    problem, theirs = evidence.problem, evidence.pool_marks
    if not problem.generated or len(theirs) < len(problem.generated.pool):
        return

    def marked(call: Call, wrong: WrongOutput | None) -> Mark:
        if wrong and wrong.breaks:
            return BROKEN
        value = decode(wrong.returns) if wrong else call.answer
        return mark_of(evidence.grader, call, Attempt({"": value}, approved=not wrong))

    for mistake, outputs in zip(problem.mistakes, mistake_outputs(sandbox, problem), strict=True):
        unsteady = problem.generated.unsteady.get(mistake.name, [])
        steady = [index for index in range(len(theirs)) if index not in unsteady]
        exposing = [index for index in steady if index in outputs]
        if exposing and sum(theirs[i].is_right for i in exposing) <= _CANCELLED * len(exposing):
            marks = {index: marked(evidence.pool[index][0], outputs.get(index)) for index in steady}
            yield _Suspect(mistake, marks)


class _Matcher:
    def __init__(self, variants: Variants, evidence: Evidence, suspects: list[_Suspect]) -> None:
        self._variants = variants
        self._evidence = evidence
        self._suspects = suspects
        self._calls = [call for call, _ in evidence.pool]
        self._theirs = evidence.pool_marks

    def together(self) -> list[str]:
        """Plants two or three at once in the reference, and looks for the code's own answers."""
        # One that explains the code by itself needs no company, and has been judged already.
        suspects = [each for each in self._suspects if not self._fits(each.marks, each.marks)]
        groups = (group for size in (2, 3) for group in combinations(suspects, size))
        planted = ((_planted(self._evidence.problem.reference, group), group) for group in groups)
        alike = dict(islice((pair for pair in planted if pair[0]), _MOST_COMBINATIONS))
        wrong = [
            index for index, mark in enumerate(self._theirs) if not (mark.is_right or mark.breaks)
        ]
        # The largest inputs tell mistakes apart best.
        for stage in (wrong[-2:], wrong[::-8], wrong[::-3], range(len(self._calls))):
            if not (alike and stage):
                return []
            calls = [self._calls[index] for index in stage]
            rows = self._variants.marks_of(list(alike), calls, _SECONDS_A_RUN)
            for (source, group), row in zip(list(alike.items()), rows, strict=True):
                steady = [i for i in stage if all(i in each.marks for each in group)]
                if not self._fits(dict(zip(stage, row, strict=True)), steady):
                    del alike[source]
        source, group = next(iter(alike.items()), ("", ()))
        rivals = [other for other in alike.values() if len(other) == len(group)]
        certain = [each.mistake.says for each in group if all(each in other for other in rivals)]
        return certain if certain and self._holds_on_larger_inputs(source, _Scope()) else []

    def each_by_itself(self) -> list[str]:
        """In one part of the answer, or on one kind of input."""
        problem = self._evidence.problem
        parts = named_parts(problem, problem.examples[0].answer)
        scopes = {_Scope(part): range(len(self._calls)) for part in parts}
        kinds = kinds_of(problem, self._calls, settings_only=True)
        found: dict[str, str] = {}
        for scope, positions in [*scopes.items(), *((_Scope(kind=k), kinds[k]) for k in kinds)]:
            alike = [each.mistake for each in self._suspects if self._shows(each, scope, positions)]
            is_new = len(alike) == 1 and alike[0].says not in found
            if is_new and self._holds_on_larger_inputs(alike[0].source, scope):
                found[alike[0].says] = f"{scope.words}: {among_others(alike[0].says)}"
        return list(found.values())

    def _fits(self, marks: dict[int, Mark], positions: Iterable[int]) -> bool:
        pairs = ((marks[index], self._theirs[index]) for index in positions)
        return all(ours == theirs or (ours.breaks and theirs.breaks) for ours, theirs in pairs)

    def _shows(self, suspect: _Suspect, scope: _Scope, positions: Sequence[int]) -> bool:
        marks = {index: mark for index, mark in suspect.marks.items() if not mark.breaks}
        ours = {index: marks[index].wrong.get(scope.part) for index in positions if index in marks}
        return (
            any(value is not None for value in ours.values())
            and all(value == self._theirs[i].wrong.get(scope.part) for i, value in ours.items())
            and all(self._theirs[index].right <= mark.right for index, mark in marks.items())
        )

    def _holds_on_larger_inputs(self, source: str, scope: _Scope) -> bool:
        """Small inputs make different mistakes look alike, as where a length is 1."""
        evidence = self._evidence
        larger = evidence.judged
        if scope.kind:
            kinds = kinds_of(evidence.problem, [call for call, _ in larger], settings_only=True)
            larger = [larger[position] for position in kinds[scope.kind]]
        larger = larger[:: len(larger) // _MOST_LARGER_INPUTS + 1]
        (ours,) = self._variants.marks_of([source], [call for call, _ in larger], _SECONDS_A_RUN)
        theirs = (mark_of(evidence.grader, *pair) for pair in larger)
        values = [
            (a.wrong.get(scope.part), b.wrong.get(scope.part))
            for a, b in zip(ours, theirs, strict=True)
            if not (a.breaks or b.breaks)
        ]
        matches = [a == b for a, b in values if (a, b) != (None, None)]
        return sum(matches) >= max(_FEWEST_MATCHES, (1 - UNLIKE_BY_ROUNDING) * len(matches))


def _planted(reference: str, group: Sequence[_Suspect]) -> str:
    """Nothing if they change the same text."""
    for order in permutations(group):
        source = reference
        for old, new in (edit for each in order for edit in each.mistake.edits):
            source = source.replace(old, new) if source.count(old) == 1 else ""
        if source:
            return source
    return ""
