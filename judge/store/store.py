"""The way in to stored work."""

import os
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Self

from judge.errors import UserError
from judge.paths import data_dir
from judge.store.database import Database
from judge.store.sqlite import SqliteDatabase
from judge.store.submissions import Ledger

if TYPE_CHECKING:
    from judge.store.accounts import Accounts
    from judge.store.assignments import Assignments
    from judge.store.credentials import Credentials
    from judge.store.drafts import Drafts
    from judge.store.help import Help
    from judge.store.postgres import PostgresDatabase
    from judge.store.queries import Submissions
    from judge.store.throttle import Throttle


def database_url() -> str | None:
    return os.environ.get("MLJUDGE_DATABASE_URL") or None


def default_file() -> Path:
    return data_dir() / "mljudge.db"


def open_postgres() -> "PostgresDatabase":
    if (url := database_url()) is None:
        raise UserError("This needs PostgreSQL. Set MLJUDGE_DATABASE_URL to its address.")
    if not all(map(find_spec, ("psycopg", "pgqueuer"))):
        raise UserError(
            "MLJUDGE_DATABASE_URL is set, but mljudge was installed without its postgres extra. "
            "In a checkout, run: pip install '.[postgres]'"
        )
    from judge.store.postgres import PostgresDatabase

    return PostgresDatabase(url)


class Store:
    """Opens the database, creating or upgrading its tables first if need be.

    That is the SQLite file at `path`, or else PostgreSQL at `MLJUDGE_DATABASE_URL`, or else the
    file in the data folder.

    Methods take an owner (see `judge.store.owners`) and a problem's `Summary.key`, and reach only
    that owner's work. They block, and are safe across threads and processes. Any of them may
    raise `StoreUnavailable`.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.database: Database = (
            open_postgres()
            if database_url() and not path
            else SqliteDatabase(path or default_file())
        )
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

    @cached_property
    def accounts(self) -> "Accounts":
        from judge.store.accounts import Accounts

        return Accounts(self.database)

    @cached_property
    def credentials(self) -> "Credentials":
        from judge.store.credentials import Credentials

        return Credentials(self.database)

    @cached_property
    def throttle(self) -> "Throttle":
        from judge.store.throttle import Throttle

        return Throttle(self.database)

    @cached_property
    def assignments(self) -> "Assignments":
        from judge.store.assignments import Assignments

        return Assignments(self.database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
