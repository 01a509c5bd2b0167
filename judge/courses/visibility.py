"""Which problems do not exist for a visitor. The site's catalog is narrowed by this alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from judge.catalog.pack import BUILTIN
from judge.store.courses import Hold
from judge.store.place_rows import Role
from judge.store.store import Store


def is_private(problem: str) -> bool:
    """Given its key. The bundled problems are published, so hiding one would protect nothing."""
    return problem.partition(":")[0] != BUILTIN


def rulings_for(store: Store, owner: str) -> dict[str, bool]:
    """By key, whether each problem exists that a course has a say on. See `Catalog.narrowed`.

    It is not asked for an account that the operator has made an instructor.
    """
    holds = defaultdict(list)
    for hold in store.courses.holds():
        if is_private(hold.problem):
            holds[hold.problem].append(hold)
    roles, now = store.courses.roles(owner) if holds else {}, datetime.now(UTC)
    rulings = {problem: _exists(each, roles, now) for problem, each in holds.items()}
    return {problem: exists for problem, exists in rulings.items() if exists is not None}


def has_exam_open(store: Store, course: int) -> bool:
    """Whether a second account would now get round a cap on a private problem."""
    return any(
        each.state == "open" and each.max_attempts and any(map(is_private, each.problems))
        for each in store.assignments.of(course)
    )


def _exists(holds: Sequence[Hold], roles: Mapping[int, Role], now: datetime) -> bool | None:
    """The visitor's own courses decide first, so that no other course can take a problem away."""
    own = [hold for hold in holds if hold.course in roles]
    if any(roles[hold.course] != "learner" for hold in own):
        return True
    for state, exists in (("open", True), ("upcoming", False), ("closed", True)):
        if any(_state(hold, now) == state for hold in own):
            return exists
    return None if all(_state(hold, now) == "closed" for hold in holds) else False


def _state(hold: Hold, now: datetime) -> str:
    if not (hold.opens_at and hold.ends_at):
        return "unlisted"
    return "upcoming" if now < hold.opens_at else "open" if now <= hold.ends_at else "closed"
