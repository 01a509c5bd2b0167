"""Connections, transactions and upgrades: all that is particular to SQLite."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from judge.errors import UserError
from judge.store.tables import REVISION

MIGRATIONS = Path(__file__).with_name("migrations")
BUSY_SECONDS = 20


class StoreUnavailable(UserError):
    """The database is damaged, full, read-only or from a newer mljudge. Nothing was changed."""


class Database:
    """One SQLite file, which any number of threads and processes may use at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1
        )
        # SQLite makes a second writer poll. Threads that wait on a lock wake at once.
        self._write_lock = threading.Lock()
        try:
            self._upgrade_if_stale()
        except StoreUnavailable:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise  # A bug of ours, and no fault of the file.
        except DBAPIError as error:
            raise StoreUnavailable(f"Can't use the database {self.path}: {error.orig}.") from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is the only writer, so what it reads stays true until it ends."""
        with self._write_lock, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _upgrade_if_stale(self) -> None:
        with self.read() as connection:
            if self._is_current(connection):
                return

        # Alembic takes longer to import than a whole submission takes to judge.
        from alembic import command
        from alembic.config import Config

        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, REVISION)

    def _is_current(self, connection: Connection) -> bool:
        if not inspect(connection).has_table("alembic_version"):
            return False
        found: str = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
        if found > REVISION:
            raise StoreUnavailable(
                f"The database {self.path} was written by a newer mljudge (schema {found}; this "
                f"one knows {REVISION}). Upgrade mljudge, or set MLJUDGE_DATA_DIR to a new folder."
            )
        return found == REVISION


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When two processes create the file together, this one statement ignores the timeout."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
