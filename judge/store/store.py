"""The way in to stored work."""

from pathlib import Path
from typing import Self

from judge.paths import data_dir
from judge.store.database import Database
from judge.store.drafts import Drafts
from judge.store.help import Help
from judge.store.submissions import Submissions


class Store:
    """Opens the database in the data folder, creating or upgrading it first if need be.

    Methods take an owner (see `judge.store.owners`) and a problem's `Summary.key`, and reach only
    that owner's work. They block, and are safe across threads and processes. Any of them may
    raise `StoreUnavailable`.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path or data_dir() / "mljudge.db")
        self.submissions = Submissions(self.database)
        self.drafts = Drafts(self.database)
        self.help = Help(self.database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
