"""Decides which lines a search's findings are strong enough to mark."""

from typing import NamedTuple

from judge.explain import wording
from judge.explain.budget import Budget
from judge.explain.evidence import Evidence
from judge.explain.repair import Repair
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


def faulty_lines(budget: Budget, evidence: Evidence, *, is_named: bool) -> FaultyLines | None:
    """`is_named` says that a known mistake has been recognised already."""
    repair = Repair(budget, evidence)
    with budget.leaving(_SECONDS_TO_FINISH):
        repair.search()
    if mended := repair.mended:
        return FaultyLines(mended, [wording.of_mended(mended, repair.inputs_passed)])
    improved = repair.improved
    if not improved or improved.losses or improved.share_mended < _ENOUGH_MENDED / 2:
        return None
    sentence = wording.of_improved(improved)
    with budget.leaving(0):
        # An edit that drops a term may itself be the mistake that would seem to be left.
        if not (is_named or improved.drops_a_name) and (
            left := _mistake_left_in(budget, evidence, improved.source)
        ):
            return FaultyLines(improved, [sentence, wording.of_mistake_left(left)])
    if improved.share_mended < _ENOUGH_MENDED or improved.cost > _DEAREST_PARTIAL_EDIT:
        return None
    return FaultyLines(improved, [sentence])


def _mistake_left_in(budget: Budget, evidence: Evidence, source: str) -> str | None:
    pool = [call for call, _ in evidence.pool]
    with Execution(budget, evidence.problem, source) as execution:
        observed = list(zip(pool, execution.attempts(pool), strict=False))
    return named_mistake(budget, evidence.problem, source, observed)
