"""Which problems do not exist for a visitor. The site's catalog is narrowed by this alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from judge.catalog.catalog import Catalog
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


def courses_with_waiting(store: Store, catalog: Catalog) -> set[int]:
    """Where whoever comes without a link waits to be admitted, as it may be a second account."""
    return {*store.courses.with_rosters(), *_courses_in_exams(store, catalog)}


def _courses_in_exams(store: Store, catalog: Catalog) -> set[int]:
    """Those in which a new place would give a second account the problem of an open exam.

    An exam is an assignment with a private problem that is capped, or else unlisted.
    """
    now = datetime.now(UTC)
    held = [(hold, _state(hold, now)) for hold in store.courses.holds() if is_private(hold.problem)]
    if not (running := [hold for hold, state in held if state == "open"]):
        return set()
    unlisted = {hold.problem: False for hold, state in held if state == "unlisted"}
    listed = {summary.key for summary in catalog.narrowed(unlisted).summaries()}
    examined = {hold.problem for hold in running if hold.cap or hold.problem not in listed}
    return {
        hold.course
        for hold, state in held
        if hold.problem in examined and state in ("open", "closed")
    }


def _exists(holds: Sequence[Hold], roles: Mapping[int, Role], now: datetime) -> bool | None:
    """The visitor's own courses decide first, so that no other course can take their work away."""
    own = [hold for hold in holds if hold.course in roles]
    if any(roles[hold.course] != "learner" for hold in own):
        return True
    # Or anyone from last term's course would have this term's exam, and with no cap.
    is_capped_now = any(hold.cap and _state(hold, now) == "open" for hold in holds)
    for state, exists in (("open", True), ("upcoming", False), ("closed", not is_capped_now)):
        if any(_state(hold, now) == state for hold in own):
            return exists
    return None if all(_state(hold, now) == "closed" for hold in holds) else False


def _state(hold: Hold, now: datetime) -> str:
    if not (hold.opens_at and hold.ends_at):
        return "unlisted"
    return "upcoming" if now < hold.opens_at else "open" if now <= hold.ends_at else "closed"
