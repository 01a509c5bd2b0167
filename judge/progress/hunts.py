"""Starts a learner on a bug hunt."""

import secrets

from judge.catalog.catalog import Catalog
from judge.hunts.choosing import choose_hunt
from judge.models.api import BegunHunt
from judge.models.problem import Problem
from judge.progress.references import References
from judge.sandbox.base import Sandbox
from judge.store.store import Store

_SEEDS_TRIED = 4
_RANDOM_SEEDS = 10**6


class Hunts:
    def __init__(
        self, store: Store, catalog: Catalog, sandbox: Sandbox, references: References
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._sandbox = sandbox
        self._references = references

    def begin(self, owner: str, named: Problem, bugs: int | None, seed: int | None) -> BegunHunt:
        """A new hunt in that problem; or, given one that has bugs and nothing more, that one."""
        hunt = named
        if not named.bug_count or (bugs, seed) != (None, None):
            problem = self._catalog.find(named.origin)
            self._references.check_open_for_hunts(owner, problem)  # Before any work is done.
            count = (named.bug_count or 1) if bugs is None else bugs
            hunt, seed = self._chosen(owner, problem, count, seed)
        return BegunHunt(
            key=hunt.key,
            address=self._catalog.address(hunt),
            bugs=hunt.bug_count,
            seed=seed,
            code=hunt.starter,
            opened_reference=hunt.is_hunt and self._references.begin_hunt(owner, hunt),
        )

    def _chosen(
        self, owner: str, problem: Problem, bugs: int, seed: int | None
    ) -> tuple[Problem, int]:
        """Given no seed, it tries a few, for a hunt that is new to the learner."""
        drawn = [secrets.randbelow(_RANDOM_SEEDS) for _ in range(_SEEDS_TRIED)]
        for each in drawn if seed is None else [seed]:
            hunt = choose_hunt(self._sandbox, problem, bugs, each)
            if not self._store.history.latest(owner, hunt.key):
                break
        return hunt, each
