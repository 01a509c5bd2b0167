"""Connections, transactions and upgrades, alike on SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Executable, column, func, inspect, select, table, update

from judge.errors import UserError

REVISION = "0013"
MIGRATIONS = Path(__file__).with_name("migrations")
BUSY_SECONDS = 20

_revisions = table("alembic_version", column("version_num"))


class StoreUnavailable(UserError):
    """The database is away, damaged, full, read-only or from a newer mljudge."""


class Database(ABC):
    """Any number of threads and processes may use it at once."""

    def __init__(self, name: str, engine: Engine, files: Sequence[Path] = ()) -> None:
        self.name = name
        """For messages. It holds no password."""
        self.files = files
        self._engine = engine
        try:
            self._upgrade_if_stale()
        except StoreUnavailable:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Connections are few, so never ask for a second while holding one."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except Exception as error:
            # SQLAlchemy wraps the driver's errors.
            if explained := self._explain(getattr(error, "orig", error)):
                raise explained from error
            raise

    def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        with self.read() as connection:
            return connection.execute(query, values).all()

    def row(self, query: Executable, **values: object) -> Any:
        """The first, or None."""
        return next(iter(self.rows(query, **values)), None)

    def column(self, query: Executable) -> list[Any]:
        return [row[0] for row in self.rows(query)]

    def change(self, statement: Executable, *owners: str) -> int:
        """A `write` of one statement. Returns how many rows it changed."""
        with self.write(*owners) as connection:
            return connection.execute(statement).rowcount

    @abstractmethod
    def write(self, *owners: str) -> AbstractContextManager[Connection]:
        """A transaction that is the only writer, so what it reads stays true until it ends.

        Given owners, that holds for their rows alone, and others need not wait. What it commits
        is on the disk by the time it ends.
        """

    def check_writable(self) -> None:
        """Commit a change that leaves all as it was. Raises `StoreUnavailable`."""
        with self.write("revisions") as connection:
            for old, new in ((REVISION, ""), ("", REVISION)):
                connection.execute(
                    update(_revisions).filter_by(version_num=old), {"version_num": new}
                )

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def _explain(self, cause: Exception) -> Exception | None:
        """What to raise in place of a driver's error that is no bug of ours."""

    def _upgrade_if_stale(self) -> None:
        with self.read() as connection:
            is_new = not inspect(connection).has_table(_revisions.name)
            found = "" if is_new else connection.scalar(select(func.max(*_revisions.c))) or ""
        if found > REVISION:
            raise StoreUnavailable(
                f"The database {self.name} was written by a newer mljudge (schema {found}; "
                f"this one knows {REVISION}). Upgrade mljudge, or use a new database."
            )
        if found < REVISION:
            self._upgrade()

    def _upgrade(self) -> None:
        # Start-up: Alembic takes longer to import than `mljudge submit` takes to judge.
        from alembic import command  # noqa: PLC0415
        from alembic.config import Config  # noqa: PLC0415

        # Alembic looks again inside the transaction, in case another process came first.
        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, REVISION)


class StorePart:
    """The base of a `Store`'s parts, each of which holds the SQL about one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database
