"""Connections, transactions and upgrades: all that is particular to SQLite.

SQLAlchemy and Alembic each take longer to import than a submission takes to judge, so they are
imported at their first use.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from judge.errors import UserError

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

REVISION = "0001"
MIGRATIONS = Path(__file__).with_name("migrations")
BUSY_SECONDS = 20


class StoreUnavailable(UserError):
    """The database is damaged, full, read-only or from a newer mljudge. Nothing was changed."""


def stored_time(moment: datetime) -> str:
    """For plain SQL: a time as the `Moment` columns hold it."""
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"


class Database:
    """One SQLite file, which any number of threads and processes may use at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # SQLite makes a second writer poll. Threads that wait on a lock wake at once.
        self._write_lock = threading.Lock()
        self._engine_lock = threading.Lock()
        self._engine: Engine | None = None
        with self._faults_explained():
            self._plain = self._connect()
        self._plain.row_factory = sqlite3.Row
        try:
            self._upgrade_if_stale()
        except StoreUnavailable:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator["Connection"]:
        with self._faults_explained(), self._started_engine().connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator["Connection"]:
        """A transaction that is the only writer, so what it reads stays true until it ends."""
        with self._write_lock, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def plain_write(self) -> Iterator[sqlite3.Connection]:
        """As `write`, without SQLAlchemy."""
        with self._write_lock, self._faults_explained(), self._plain:
            self._plain.execute("BEGIN IMMEDIATE")
            yield self._plain

    def close(self) -> None:
        with self._write_lock:
            if self._engine:
                self._engine.dispose()
            self._plain.close()

    def _started_engine(self) -> "Engine":
        with self._engine_lock:
            if self._engine is None:
                from sqlalchemy import QueuePool, create_engine

                self._engine = create_engine(
                    "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1
                )
            return self._engine

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            cause = getattr(error, "orig", error)  # SQLAlchemy wraps the driver's errors.
            # The other kinds, such as a broken constraint, are bugs and no fault of the file.
            if type(cause) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
                raise
            raise StoreUnavailable(f"Can't use the database {self.path}: {cause}.") from error

    def _upgrade_if_stale(self) -> None:
        found = self._revision()
        if found > REVISION:
            raise StoreUnavailable(
                f"The database {self.path} was written by a newer mljudge (schema {found}; this "
                f"one knows {REVISION}). Upgrade mljudge, or set MLJUDGE_DATA_DIR to a new folder."
            )
        if found < REVISION:
            from alembic import command
            from alembic.config import Config

            # Alembic looks again inside the transaction, in case another process came first.
            with self.write() as connection:
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
                command.upgrade(config, REVISION)

    def _revision(self) -> str:
        with self._faults_explained():
            if not self._plain.execute("PRAGMA table_info(alembic_version)").fetchall():
                return ""
            (found,) = self._plain.execute(
                "SELECT max(version_num) FROM alembic_version"
            ).fetchone()
            return found or ""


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
