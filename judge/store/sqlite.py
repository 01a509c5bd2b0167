"""The default database: one SQLite file."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine, exc

from judge.store.database import BUSY_SECONDS, Database, StoreUnavailable


class SqliteDatabase(Database):
    """It has one writer at a time, whoever the owner is."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # SQLite makes a second writer poll. Threads that wait on a lock wake at once.
        self._write_lock = threading.Lock()
        # No overflow: SQLite keeps a closed connection's descriptor while others are open.
        engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=0,
            pool_timeout=BUSY_SECONDS,
            hide_parameters=True,
        )
        super().__init__(str(path), engine, files=[path])

    @contextmanager
    def write(self, *owners: str) -> Iterator[Connection]:
        with self._write_lock, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        _use_write_ahead_log(connection)
        # A commit must outlast a power cut. On macOS a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _explain(self, cause: Exception) -> Exception | None:
        # The other kinds, such as a broken constraint, are bugs and no fault of the file.
        if type(cause) in (sqlite3.OperationalError, sqlite3.DatabaseError, exc.TimeoutError):
            return StoreUnavailable(f"Can't use the database {self.name}: {cause}.")
        return None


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
