"""The way in to stored work."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from judge.paths import data_dir
from judge.store.database import Database
from judge.store.submissions import Ledger

if TYPE_CHECKING:
    from judge.store.drafts import Drafts
    from judge.store.help import Help
    from judge.store.queries import Submissions


class Store:
    """Opens the database in the data folder, creating or upgrading it first if need be.

    Methods take an owner (see `judge.store.owners`) and a problem's `Summary.key`, and reach only
    that owner's work. They block, and are safe across threads and processes. Any of them may
    raise `StoreUnavailable`.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path or data_dir() / "mljudge.db")
        self.ledger = Ledger(self.database)

    # The parts below import SQLAlchemy, which a command that only judges never needs.

    @cached_property
    def submissions(self) -> "Submissions":
        from judge.store.queries import Submissions

        return Submissions(self.database)

    @cached_property
    def drafts(self) -> "Drafts":
        from judge.store.drafts import Drafts

        return Drafts(self.database)

    @cached_property
    def help(self) -> "Help":
        from judge.store.help import Help

        return Help(self.database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
