"""Plants known mistakes in a reference. Nothing is run, so every machine writes the same code."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from judge.hunts.oddities import is_long_addition, oddities
from judge.hunts.tidy import docstrings_in, tidied
from judge.hunts.usage import Place, unused_names
from judge.models.problem import KnownMistake, Problem


class Planter:
    def __init__(self, problem: Problem) -> None:
        self._reference = problem.reference
        # The starter's are public. Any other could contradict a bug, as a comment could.
        self._docstrings = frozenset(docstrings_in(ast.parse(problem.starter)))
        called_from_outside = {("", name) for name in problem.entry_points}
        self._spared = frozenset(unused_names(ast.parse(problem.reference)) | called_from_outside)
        self.right_code = _tidied(self._reference, self._docstrings, self._spared)

    def code_with(self, mistakes: Sequence[KnownMistake]) -> str | None:
        """None if their edits get in each other's way."""
        source, *others = {_edited(self._reference, order) for order in permutations(mistakes)}
        try:
            return (
                _tidied(source, self._docstrings, self._spared) if source and not others else None
            )
        except SyntaxError:
            return None

    def versions(self, mistakes: Sequence[KnownMistake]) -> list[str] | None:
        """As `Planted.versions`."""
        versions = [self.code_with(subset) for subset in subsets_of(mistakes)]
        return list(filter(None, versions)) if all(versions) else None

    def giveaways(self, mistakes: Sequence[KnownMistake]) -> list[str]:
        """Why a person would not have written the code that has them."""
        if (code := self.code_with(mistakes)) is None:
            return ["edits of the same text"]
        is_long = len(mistakes) == 1 and is_long_addition(code, self.right_code)
        return oddities(code, self.right_code) + ["a long addition"] * is_long


def subsets_of(mistakes: Sequence[KnownMistake]) -> list[list[KnownMistake]]:
    return [
        [mistake for bit, mistake in enumerate(mistakes) if position >> bit & 1]
        for position in range(2 ** len(mistakes))
    ]


def _edited(source: str, mistakes: Sequence[KnownMistake]) -> str:
    for old, new in (edit for mistake in mistakes for edit in mistake.edits):
        source = source.replace(old, new) if source.count(old) == 1 else ""
    return source


@lru_cache(maxsize=1024)
def _tidied(source: str, docstrings: frozenset[str], spared: frozenset[Place]) -> str:
    return tidied(source, docstrings, spared)
