"""Draws the problem and the bug hunt of a mock interview."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from judge.errors import UserError
from judge.hunts.choosing import TooFewBugs, choose_hunt
from judge.model import digest
from judge.models.hunt import origin_of
from judge.models.library import Library
from judge.models.problem import Difficulty, Problem, Summary
from judge.progress.order import prerequisites
from judge.sandbox.base import Sandbox
from judge.study.learner import Learner

_BUGS: dict[Difficulty, int] = {"easy": 1, "medium": 2, "hard": 3}
_NOT_REPEATED = 20
"""Of the latest interviews."""
_HUNTS_TRIED = 3


class Drawing:
    """By a seed, among the problems that the learner may see and that can be judged."""

    def __init__(
        self,
        learner: Learner,
        seed: int,
        difficulty: Difficulty,
        track: str | None,
        can_judge: Callable[[Library], bool],
    ) -> None:
        self._learner = learner
        self._seed = seed
        self._difficulty = difficulty
        self._track = track
        self._can_judge = cache(can_judge)
        self._drawn_lately = {
            origin_of(key)
            for each in learner.store.interviews.latest(learner.owner, _NOT_REPEATED)
            for key in each.rounds
        }

    def problem(self) -> Problem:
        """If it can be, one with a follow-up, new to the learner, in a track that they know."""
        learner = self._learner
        known = {each.track for each in learner.problems.values() if learner.solved_at(each.key)}

        def rank(each: Summary) -> tuple[bool, ...]:
            lacks = not each.offers_loop_free_mark, each.difficulty != self._difficulty
            is_seen = each.key in self._drawn_lately, each.key in learner.standings
            return *lacks, *is_seen, each.track not in known

        if problem := next(self._candidates(rank), None):
            return problem
        where = f"The track {self._track[:80]!r} has" if self._track else "There is"
        raise UserError(f"{where} no problem that a mock interview can draw.")

    def hunt(self, sandbox: Sandbox, problem: Problem) -> Problem | None:
        """In another problem. If it can be, in a solved one, where it gives nothing away."""
        learner = self._learner

        def rank(each: Summary) -> tuple[bool, ...]:
            is_stale, is_unsolved = each.key in self._drawn_lately, not learner.solved_at(each.key)
            return is_stale, is_unsolved, each.difficulty != self._difficulty

        problems = list(learner.problems.values())
        answer = _parts_of_answer(problems, problem)
        candidates = (
            each
            for each in self._candidates(rank)
            if each.mistakes and answer.isdisjoint(_parts_of_answer(problems, each))
            if learner.references.are_shared(each)
        )
        for each in islice(candidates, _HUNTS_TRIED):
            try:
                return choose_hunt(sandbox, each, _BUGS[self._difficulty], self._seed)
            except TooFewBugs as few:
                if few.most:
                    return choose_hunt(sandbox, each, few.most, self._seed)
        return None

    def _candidates(self, rank: Callable[[Summary], tuple[bool, ...]]) -> Iterator[Problem]:
        """The lowest rank first."""
        learner, track = self._learner, (self._track or "").casefold()
        pool = [each for each in learner.problems.values() if track in ("", each.track.casefold())]
        for each in sorted(pool, key=lambda s: (rank(s), digest(str(self._seed), s.key))):
            if learner.may_have_rounds_of(each) and self._can_judge(each.libraries[0]):
                yield learner.catalog.find(each.key)


def _parts_of_answer(problems: Sequence[Summary], problem: Summary) -> set[str]:
    """Its slug, and those of all that it builds on at any remove. Its reference can hold each."""
    found, waiting = {problem.key: problem}, [problem]
    while waiting:
        new = [each for each in prerequisites(problems, waiting.pop()) if each.key not in found]
        found |= {each.key: each for each in new}
        waiting += new
    return {each.slug for each in found.values()}
