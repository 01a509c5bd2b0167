"""Who may see a reference or its answers: the one rule, for every route and command."""

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from judge.models.api import Access
from judge.models.library import Library
from judge.models.problem import Problem, Summary
from judge.store.store import Store


class ReferenceClosed(UserError):
    def __init__(self) -> None:
        super().__init__(
            "This site keeps the reference closed, for good or until an assignment is due."
        )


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
        return pack.open_references and not self._store.assignments.open_with(problem.key)

    def may_explain(self, problem: Summary) -> bool:
        """False for everyone while an open assignment with the problem has explain off.

        It is off by default where marks seem to matter: under a cap, or if the pack is closed.
        """
        if not self._hosted:
            return True
        is_open = self._catalog.packs[problem.pack].open_references
        return all(
            (is_open and not each.max_attempts) if each.explain is None else each.explain
            for each in self._store.assignments.open_with(problem.key)
        )

    def access(self, owner: str, problem: Summary) -> Access:
        """A shared reference is open after an accepted Submit or a "show me"."""
        if not self.are_shared(problem):
            return "closed"
        solved = self._store.history.accepted_code(owner, problem.key) is not None
        if solved or self._store.help.get(owner, problem.key).revealed_at:
            return "open"
        return "on_request"

    def reveal(self, owner: str, problem: Problem, library: Library | None = None) -> str:
        """The reference's source. This is recorded as a "show me" unless it was open already."""
        access = self.access(owner, problem)
        if access == "closed":
            raise ReferenceClosed
        if access == "on_request":
            self._store.help.reveal(owner, problem.key)
        return problem.reference_in(library)
