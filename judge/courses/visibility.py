"""Which problems do not exist for a visitor. The site's catalog is narrowed by this alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from judge.catalog.catalog import Catalog
from judge.catalog.pack import BUILTIN
from judge.store.courses import Hold
from judge.store.place_rows import Role
from judge.store.store import Store


def is_private(problem: str) -> bool:
    """Given its key. The bundled problems are published, so hiding one would protect nothing."""
    return problem.partition(":")[0] != BUILTIN


def catalog_for(store: Store, catalog: Catalog, owner: str, *, is_instructor: bool) -> Catalog:
    """An instructor, of the operator's making, also has what no course has taken for an exam."""
    holds = defaultdict(list)
    for hold in _private_holds(store):
        if not (is_instructor and hold.has_lapsed):
            holds[hold.problem].append(hold)
    roles = store.courses.roles(owner) if holds else {}
    rulings, taken = {}, set()
    for problem, each in holds.items():
        unfinished = [hold for hold in each if hold.state != "closed"]
        if any(hold.course in roles for hold in each):
            rulings[problem] = _exists_for_member(each, roles)
        elif unfinished:
            taken.add(problem)
            if not is_instructor or any(h.cap or h.state == "unlisted" for h in unfinished):
                rulings[problem] = False
    return catalog.narrowed(rulings, unlisted_among=taken if is_instructor else None)


def courses_with_waiting(store: Store, catalog: Catalog) -> set[int]:
    """Where whoever comes without a link waits to be admitted, as it may be a second account."""
    return {*store.courses.with_rosters(), *_courses_in_exams(store, catalog)}


def _courses_in_exams(store: Store, catalog: Catalog) -> set[int]:
    """Those in which a new place would give a second account the problem of an open exam.

    An exam is an assignment with a private problem that is capped, or else unlisted.
    """
    holds = _private_holds(store)
    if not (running := [hold for hold in holds if hold.state == "open"]):
        return set()
    unlisted = {hold.problem: False for hold in holds if hold.state == "unlisted"}
    listed = {summary.key for summary in catalog.narrowed(unlisted).summaries()}
    examined = {hold.problem for hold in running if hold.cap or hold.problem not in listed}
    return {h.course for h in holds if h.problem in examined and h.state in ("open", "closed")}


def _private_holds(store: Store) -> list[Hold]:
    return [hold for hold in store.courses.holds() if is_private(hold.problem)]


def _exists_for_member(holds: Sequence[Hold], roles: Mapping[int, Role]) -> bool:
    """The visitor's own courses decide, so that no other course can take their work away."""
    own = [hold for hold in holds if hold.course in roles]
    states = {hold.state for hold in own}
    if "open" in states or any(roles[hold.course] != "learner" for hold in own):
        return True
    # Or anyone from last term's course would have this term's exam, and with no cap.
    is_capped_now = any(hold.cap and hold.state == "open" for hold in holds)
    return "closed" in states and "upcoming" not in states and not is_capped_now
