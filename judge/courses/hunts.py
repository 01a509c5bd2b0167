"""Draws a learner's own bug hunt, the first time that they ask for it."""

from contextlib import suppress

from judge.catalog.catalog import Catalog, UnknownProblem
from judge.hunts.choosing import TooFewBugs, choose_hunt
from judge.models.marks import Mark
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.store.owners import is_guest
from judge.store.place_rows import Place
from judge.store.store import Store

_PLACES = 2**32
_SEED_FOR_ALL = 0
"""The search for bugs is bounded, so one seed can fail where another doesn't. This one is tried
when the assignment is set."""


def check_hunt(sandbox: Sandbox, problem: Problem, bugs: int) -> None:
    """Raises a `UserError` that says why the problem has no such hunt."""
    choose_hunt(sandbox, problem, bugs, _SEED_FOR_ALL)


def own_hunt(store: Store, catalog: Catalog, sandbox: Sandbox, place: Place, mark: Mark) -> Problem:
    """The same each time, unless an edit of the problem has done away with one of its bugs."""
    problem = catalog.find(mark.problem)
    if mark.hunts:
        with suppress(UnknownProblem):
            return catalog.find(mark.hunts[-1])
    try:
        hunt = choose_hunt(sandbox, problem, mark.bugs, mark.assignment.id * _PLACES + place.id)
    except TooFewBugs:
        hunt = choose_hunt(sandbox, problem, mark.bugs, _SEED_FOR_ALL)
    return catalog.find(store.assigned_hunts.add(place, mark, hunt.key))


def open_hunt_in(store: Store, owner: str, problem: str) -> tuple[Place, Mark] | None:
    """The first of the owner's open assignments that sets the problem as a hunt."""
    for place, mark in store.gradebook.on_problem(owner, problem):
        if mark.bugs and mark.terms.state == "open" and not is_guest(owner):
            return place, mark
    return None
