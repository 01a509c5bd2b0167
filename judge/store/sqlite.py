"""The default database: one SQLite file."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.store.database import BUSY_SECONDS, Database, Plain, StoreUnavailable, Values

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine


class SqliteDatabase(Database):
    """It has one writer at a time, whoever the owner is."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path), files=[path])
        self.path = path
        # SQLite makes a second writer poll. Threads that wait on a lock wake at once.
        self._write_lock = threading.Lock()
        with self._faults_explained():
            self._plain = self._connect()
        self._plain.row_factory = sqlite3.Row
        self._upgrade_if_stale()

    @contextmanager
    def write(self, owner: str | None = None) -> Iterator["Connection"]:
        with self._write_lock, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def plain_write(self, owner: str | None = None) -> Iterator[Plain]:
        with self._write_lock, self._faults_explained(), self._plain:
            self._plain.execute("BEGIN IMMEDIATE")
            yield _PlainSqlite(self._plain)

    def stored_code(self, code: str) -> str:
        return code

    def close(self) -> None:
        with self._write_lock:
            super().close()
            self._plain.close()

    def _create_engine(self) -> "Engine":
        from sqlalchemy import QueuePool, create_engine

        # No overflow: SQLite keeps a closed connection's descriptor while others are open.
        return create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=0,
            pool_timeout=BUSY_SECONDS,
        )

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _explain(self, cause: Exception) -> Exception | None:
        from sqlalchemy import exc

        # The other kinds, such as a broken constraint, are bugs and no fault of the file.
        if type(cause) in (sqlite3.OperationalError, sqlite3.DatabaseError, exc.TimeoutError):
            return StoreUnavailable(f"Can't use the database {self.name}: {cause}.")
        return None

    def _revision(self) -> str:
        with self._faults_explained():
            if not self._plain.execute("PRAGMA table_info(alembic_version)").fetchall():
                return ""
            (found,) = self._plain.execute(
                "SELECT max(version_num) FROM alembic_version"
            ).fetchone()
            return found or ""


class _PlainSqlite(Plain):
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, sql: str, values: Values) -> int:
        return self._connection.execute(sql, values).rowcount

    def insert(self, sql: str, values: Values) -> int:
        return self._connection.execute(sql, values).lastrowid or 0

    def first(self, sql: str, values: Values) -> dict[str, Any] | None:
        row = self._connection.execute(sql, values).fetchone()
        return dict(row) if row else None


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
