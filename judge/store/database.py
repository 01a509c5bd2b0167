"""Connections, transactions and upgrades, alike on SQLite and PostgreSQL.

SQLAlchemy and Alembic each take longer to import than a submission takes to judge, so they are
imported at their first use.
"""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.errors import UserError

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

REVISION = "0002"
MIGRATIONS = Path(__file__).with_name("migrations")
BUSY_SECONDS = 20

Values = Mapping[str, Any]


class StoreUnavailable(UserError):
    """The database is away, damaged, full, read-only or from a newer mljudge."""


def stored_time(moment: datetime) -> str:
    """For plain SQL: a time as the `Moment` columns hold it."""
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"


class Plain(ABC):
    """A transaction that takes plain SQL, with `:name` for each value."""

    @abstractmethod
    def run(self, sql: str, values: Values) -> int:
        """Returns how many rows changed."""

    @abstractmethod
    def insert(self, sql: str, values: Values) -> int:
        """Returns the new row's id."""

    @abstractmethod
    def first(self, sql: str, values: Values) -> dict[str, Any] | None: ...


class Database(ABC):
    """Any number of threads and processes may use it at once."""

    def __init__(self, name: str, files: Sequence[Path] = ()) -> None:
        self.name = name
        """For messages. It holds no password."""
        self.files = files
        self._engine_lock = threading.Lock()
        self._engine: Engine | None = None

    @contextmanager
    def read(self) -> Iterator["Connection"]:
        """Connections are few, so never ask for a second while holding one."""
        with self._faults_explained(), self._started_engine().connect() as connection:
            yield connection

    @abstractmethod
    def write(self, owner: str | None = None) -> AbstractContextManager["Connection"]:
        """A transaction that is the only writer, so what it reads stays true until it ends.

        Given an owner, that holds for the owner's rows alone, and others need not wait.
        """

    @abstractmethod
    def plain_write(self, owner: str | None = None) -> AbstractContextManager[Plain]:
        """As `write` for an owner, without SQLAlchemy. With none, other plain writes go on."""

    @abstractmethod
    def stored_code(self, code: str) -> str | bytes:
        """For plain SQL: code as the `Code` columns hold it."""

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @abstractmethod
    def _create_engine(self) -> "Engine": ...

    @abstractmethod
    def _explain(self, cause: Exception) -> Exception | None:
        """What to raise in place of a driver's error that is no bug of ours."""

    @abstractmethod
    def _revision(self) -> str:
        """Empty for a new database."""

    def _started_engine(self) -> "Engine":
        with self._engine_lock:
            if self._engine is None:
                self._engine = self._create_engine()
            return self._engine

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # SQLAlchemy wraps the driver's errors.
            if explained := self._explain(getattr(error, "orig", error)):
                raise explained from error
            raise

    def _upgrade_if_stale(self) -> None:
        try:
            found = self._revision()
            if found > REVISION:
                raise StoreUnavailable(
                    f"The database {self.name} was written by a newer mljudge (schema {found}; "
                    f"this one knows {REVISION}). Upgrade mljudge, or use a new database."
                )
            if found < REVISION:
                self._upgrade()
        except StoreUnavailable:
            self.close()
            raise

    def _upgrade(self) -> None:
        from alembic import command
        from alembic.config import Config

        # Alembic looks again inside the transaction, in case another process came first.
        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, REVISION)
