"""Chooses a hunt's bugs from a seed."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from judge.errors import UserError
from judge.explain.budget import Budget, BudgetSpent
from judge.grading.execute import with_retries
from judge.grading.feedback.remaining import STOPPED, Behaviour, Witnesses
from judge.grading.generated import generated_for
from judge.grading.grade import judge_failed
from judge.grading.shared_child import SharedChild
from judge.hunts.hunt import by_tag, hunt_in
from judge.hunts.planting import Planter, subsets_of
from judge.model import digest
from judge.models.hunt import MOST_BUGS, tag_of
from judge.models.problem import KnownMistake, Problem
from judge.sandbox.base import Sandbox, SandboxError

MAX_SEED = 2**53 - 1
"""The largest whole number that every reader of JSON keeps exact."""

# The search is bounded by counts, which are the same on every machine. The time is a backstop.
_MOST_GROUPS = 400
_MOST_RUNS = 100
_SECONDS = 10


class TooFewBugs(UserError):
    def __init__(self, problem: Problem, asked: int, most: int) -> None:
        if not problem.mistakes:
            cause = "lists no known mistakes, so it has no bug hunts."
        elif not most:
            cause = "has no bug hunts: each of its known mistakes would stand out in the code."
        else:
            cause = (
                f"has too few known mistakes that can hide together for a hunt of {asked} bugs. "
                f"Ask for {'1 bug' if most == 1 else f'up to {most}'}."
            )
        super().__init__(f"{problem.title} {cause}")
        self.most = most


def choose_hunt(sandbox: Sandbox, problem: Problem, bugs: int, seed: int) -> Problem:
    """The same hunt for the same seed. It asks nobody's permission: see `References.begin_hunt`.

    Raises `TooFewBugs`, or another `UserError`.
    """
    if not 1 <= bugs <= MOST_BUGS:
        raise UserError(f"A hunt has 1 to {MOST_BUGS} bugs.")
    if not 0 <= seed <= MAX_SEED:
        raise UserError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    if not problem.mistakes:
        raise TooFewBugs(problem, bugs, 0)
    try:
        group = with_retries(lambda: _largest_group(sandbox, problem, bugs, seed))
    except SandboxError as error:
        raise UserError(judge_failed(str(error)).message) from None
    except BudgetSpent:
        raise UserError("Making this hunt took too long. Try another seed.") from None
    if len(group) < bugs:
        raise TooFewBugs(problem, bugs, len(group))
    hunt = hunt_in(problem, sorted(tag_of(each.name) for each in group))
    assert hunt  # The search has planted them.
    return hunt


def can_hide_together(sandbox: Sandbox, problem: Problem, group: Sequence[KnownMistake]) -> bool:
    with _Search(sandbox, problem) as search:
        return search.can_hide(group)


def _largest_group(sandbox: Sandbox, problem: Problem, bugs: int, seed: int) -> list[KnownMistake]:
    generated_for(sandbox, problem)  # Worked out once a machine, so outside the budget.
    # By a hash, so that neither Python's generator nor the order of the file decides.
    mistakes = sorted(by_tag(problem).values(), key=lambda each: digest(str(seed), each.name))
    largest: list[KnownMistake] = []
    with _Search(Budget(sandbox, _SECONDS, lambda: True), problem) as search:
        for group in search.groups([], mistakes):
            if len(largest := max(largest, group, key=len)) == bugs:
                break
    return largest


class _Search(SharedChild):
    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        super().__init__(sandbox, problem)
        self._planter = Planter(problem)
        self._witnesses = Witnesses(sandbox, problem)
        self._behaviours: dict[str, Behaviour] = {}
        self._groups_tried = 0

    def groups(
        self, chosen: list[KnownMistake], others: list[KnownMistake]
    ) -> Iterator[list[KnownMistake]]:
        """Each that can hide together, followed by those that add to it."""
        for index, mistake in enumerate(others):
            if self._groups_tried >= _MOST_GROUPS or len(self._behaviours) >= _MOST_RUNS:
                return
            if self._planter.giveaways([mistake]):
                continue
            self._groups_tried += 1
            if self.can_hide(group := [*chosen, mistake]):
                yield group
                yield from self.groups(group, others[index + 1 :])

    def can_hide(self, group: Sequence[KnownMistake]) -> bool:
        """The code reads naturally and runs, and no two subsets of its bugs act alike."""
        if len({each.says for each in group}) < len(group) or self._planter.giveaways(group):
            return False
        if not (versions := self._planter.versions(group)):
            return False
        behaviours = []
        for subset, code in zip(subsets_of(group), versions, strict=True):
            if code not in self._behaviours:
                attempts = self.run(code, self._witnesses.calls)
                self._behaviours[code] = self._witnesses.behaviour_of(attempts)
            behaviours.append(behaviour := self._behaviours[code])
            if not _looks_working(behaviour) or (not subset and any(behaviour)):
                return False
        steady = self._witnesses.steady(each.name for each in group)
        return all(
            any(self._witnesses.differ_clearly(*pair, index) for index in steady)
            for pair in combinations(behaviours, 2)
        )


def _looks_working(behaviour: Behaviour) -> bool:
    """It always ends, and mostly with an answer: an error would name the bug's line."""
    errors = sum(bool(each and each.breaks) for each in behaviour)
    return STOPPED not in behaviour and 2 * errors <= len(behaviour)
