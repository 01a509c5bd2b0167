"""Who may see a reference or its answers: the one rule, for every route and command."""

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from judge.models.api import Access
from judge.models.assignment import Assignment
from judge.models.library import Library
from judge.models.problem import Problem, Summary
from judge.store.store import Store


class ReferenceClosed(UserError):
    def __init__(self) -> None:
        super().__init__(
            "This site keeps the reference closed, for good or until an assignment is due."
        )


class HuntClosed(UserError):
    def __init__(self) -> None:
        super().__init__(
            "A bug hunt shows most of the reference, which this site keeps closed, "
            "for good or until an assignment is due."
        )


class RoundClosed(UserError):
    def __init__(self) -> None:
        super().__init__(
            "An assignment has this problem, so its copies are closed until it is due."
        )


class HuntNotBegun(UserError):
    def __init__(self, hunt: Summary) -> None:
        super().__init__(
            "This hunt shows most of a reference that you have not seen. "
            "Start it first: post its name as `problem` to /api/hunts."
        )
        self.key = hunt.key


class References:
    def __init__(self, store: Store, catalog: Catalog, *, hosted: bool) -> None:
        self._store = store
        self._catalog = catalog
        self._hosted = hosted

    def are_shared(self, problem: Summary) -> bool:
        """Whether learners may see the reference, or its answer to an input of theirs, just now.

        Every route asks this. It is false for everyone while an assignment has the problem open.
        """
        if not self._hosted:
            return True
        pack = self._catalog.packs[problem.pack]
        return pack.open_references and not self._assignments_with(problem)

    def may_explain(self, problem: Summary) -> bool:
        """False for everyone while an open assignment with the problem has explain off.

        It is off by default where marks seem to matter: under a cap, or if the pack is closed.
        """
        if not self._hosted:
            return True
        is_open = self._catalog.packs[problem.pack].open_references
        return all(
            (is_open and not each.max_attempts) if each.explain is None else each.explain
            for each in self._assignments_with(problem)
        )

    def allows_rounds(self, key: str) -> bool:
        """Not while an assignment has that problem, since a copy would get round its terms."""
        return not (self._hosted and self._store.assignments.open_with(key))

    def hints_of(self, problem: Problem) -> list[str]:
        """Those of code with bugs end by naming each one, so they are off where explain is."""
        return [] if problem.bug_count and not self.may_explain(problem) else problem.hints

    def access(self, owner: str, problem: Summary) -> Access:
        """A shared reference is open after an accepted Submit or a "show me"."""
        if not self.are_shared(problem):
            return "closed"
        solved = self._store.history.accepted_code(owner, problem.key) is not None
        if solved or self._store.help.get(owner, problem.key).revealed_at:
            return "open"
        return "on_request"

    def reveal(self, owner: str, problem: Problem, library: Library | None = None) -> str:
        """The reference's source. This is recorded as a "show me" unless it was open already.

        A round has its problem's reference, so it is recorded for that problem too.
        """
        access = self.access(owner, problem)
        if access == "closed":
            raise ReferenceClosed
        if access == "on_request":
            self._store.help.reveal(owner, problem.key)
            if self.access(owner, self._catalog.find(problem.origin)) == "on_request":
                self._store.help.reveal(owner, problem.origin)
        return problem.reference_in(library)

    def hunt_access(self, owner: str, problem: Summary) -> Access:
        """To a hunt, or to a problem's hunts. Their code is its reference, with a few edits.

        One that an assignment drew is open to its learner and their staff, whatever the reference.
        """
        if (
            self._hosted
            and problem.is_hunt
            and self._store.assigned_hunts.is_open_to(owner, problem.key)
        ):
            return "open"
        return self.access(owner, self._catalog.find(problem.origin))

    def check_open_for_hunts(self, owner: str, problem: Summary) -> None:
        if self.hunt_access(owner, problem) == "closed":
            raise HuntClosed

    def check_hunt(self, owner: str, problem: Summary) -> None:
        """Raises if this is a hunt that the owner may not see, or not yet."""
        if problem.is_hunt and (access := self.hunt_access(owner, problem)) != "open":
            raise HuntClosed if access == "closed" else HuntNotBegun(problem)

    def begin_hunt(self, owner: str, hunt: Summary) -> bool:
        """True if that was recorded as a "show me" for its problem's reference."""
        if (access := self.hunt_access(owner, hunt)) == "closed":
            raise HuntClosed
        if access == "on_request":
            self._store.help.reveal(owner, hunt.origin)
        return access == "on_request"

    def _assignments_with(self, problem: Summary) -> list[Assignment]:
        """The open ones. What holds for a problem holds for its hunts."""
        keys = {problem.key, problem.origin}
        return [each for key in keys for each in self._store.assignments.open_with(key)]
