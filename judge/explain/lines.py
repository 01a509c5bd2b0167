"""Decides which lines a search's findings are strong enough to mark."""

from typing import NamedTuple

from judge.explain import wording
from judge.explain.budget import Budget
from judge.explain.evidence import Evidence
from judge.explain.repair import Repair
from judge.explain.several import Named
from judge.explain.version import Version
from judge.grading.execute import Execution
from judge.grading.feedback.advise import named_mistake

_SECONDS_TO_FINISH = 0.15
# An edit that mends less, or is more far-fetched, is often luck or offsets a mistake elsewhere.
_ENOUGH_MENDED = 0.3
_DEAREST_PARTIAL_EDIT = 3.5


class FaultyLines(NamedTuple):
    version: Version
    sentences: list[str]

    @property
    def is_one_slip(self) -> bool:
        """One edit mends everything."""
        parent = self.version.parent
        return self.version.is_right and parent is not None and parent.parent is None


def faulty_lines(budget: Budget, evidence: Evidence, named: Named) -> FaultyLines | None:
    repair = Repair(budget, evidence)
    with budget.leaving(_SECONDS_TO_FINISH):
        repair.search()
    if mended := repair.mended:
        return FaultyLines(mended, [wording.of_mended(mended, repair.inputs_passed)])
    return _if_trusted(budget, evidence, repair.improved, named) if repair.improved else None


def _if_trusted(
    budget: Budget, evidence: Evidence, improved: Version, named: Named
) -> FaultyLines | None:
    """An edit that mends only some answers may do so by luck."""
    if improved.losses or improved.hides_an_error or improved.share_mended < _ENOUGH_MENDED / 2:
        return None
    found = FaultyLines(improved, [wording.of_improved(improved)])
    if named.explains_all:  # Then a true edit undoes one of those mistakes, and leaves another.
        left = _mistake_left_in(budget, evidence, improved.source)
        return found if left and wording.among_others(left) in named.sentences else None
    # An edit that drops a term may itself be the mistake that would seem to be left.
    may_name = not (named.sentences or improved.drops_a_name)
    if may_name and (left := _mistake_left_in(budget, evidence, improved.source)):
        return FaultyLines(improved, [*found.sentences, wording.of_mistake_left(left)])
    is_enough = improved.share_mended >= _ENOUGH_MENDED and improved.cost <= _DEAREST_PARTIAL_EDIT
    return found if is_enough else None


def _mistake_left_in(budget: Budget, evidence: Evidence, source: str) -> str | None:
    pool = [call for call, _ in evidence.pool]
    with budget.leaving(0):
        with Execution(budget, evidence.problem, source) as execution:
            observed = list(zip(pool, execution.attempts(pool), strict=False))
        return named_mistake(budget, evidence.problem, source, observed)
    return None  # The time ran out.
