"""The database of a site that several processes or machines serve."""

import re
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, cast

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row
from sqlalchemy import Connection, Engine, create_engine, exc

from judge.errors import UserError
from judge.store.database import BUSY_SECONDS, Database, Plain, StoreUnavailable, Values

MAX_CONNECTIONS = 16

# The address may set these too. A machine that vanishes is given up within half a minute.
_CONNECTION_DEFAULTS = {
    "application_name": "mljudge",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
# A process that freezes in mid-write must not keep its locks for ever.
_SESSION = f"SET lock_timeout = '{BUSY_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s'"
_EVERYONES_WORK = int.from_bytes(b"mljudge")
"""An advisory lock's key. An owner's key is a 32-bit checksum, and so never this one."""


class PostgresDatabase(Database):
    """Advisory locks give `write` the meaning that it has on SQLite."""

    def __init__(self, url: str) -> None:
        given = _parse(url)
        place = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        super().__init__(f"{given.get('dbname', '')} on {place or 'this machine'}".lstrip())
        settings: dict[str, Any] = {**_CONNECTION_DEFAULTS, **given, "client_encoding": "utf8"}
        self.conninfo = make_conninfo(**settings)
        self._upgrade_if_stale()

    @contextmanager
    def write(self, owner: str | None = None) -> Iterator[Connection]:
        alone = f"BEGIN; SELECT pg_advisory_xact_lock({_EVERYONES_WORK})"
        with self.read() as connection:
            connection.exec_driver_sql(alone if owner is None else _begin_beside_others(owner))
            yield connection
            connection.commit()

    @contextmanager
    def plain_write(self, owner: str | None = None) -> Iterator["PlainPostgres"]:
        with self._faults_explained(), closing(self._started_engine().raw_connection()) as pooled:
            connection = cast(psycopg.Connection[Any], pooled.driver_connection)
            connection.execute(_begin_beside_others(owner), prepare=False)
            yield PlainPostgres(connection)
            connection.commit()

    def stored_code(self, code: str) -> bytes:
        return code.encode()

    def connect(self) -> psycopg.Connection[Any]:
        """A connection of the caller's own. As on SQLite, a read needs no transaction."""
        connection = psycopg.connect(self.conninfo, autocommit=True)
        connection.execute(_SESSION)
        return connection

    def _create_engine(self) -> Engine:
        return create_engine(
            "postgresql+psycopg://",
            creator=self.connect,
            pool_size=MAX_CONNECTIONS,
            max_overflow=0,
            pool_timeout=BUSY_SECONDS,
            pool_pre_ping=True,  # After a restart of PostgreSQL, no request meets a dead one.
            pool_use_lifo=True,
            hide_parameters=True,
            use_native_hstore=False,
        )

    def _explain(self, cause: Exception) -> Exception | None:
        if isinstance(cause, psycopg.DataError):
            return UserError(f"That value can't be stored or looked up: {_first_line(cause)}.")
        unusable = (
            psycopg.OperationalError,
            psycopg.errors.IdleInTransactionSessionTimeout,
            psycopg.errors.InsufficientPrivilege,
            psycopg.errors.ReadOnlySqlTransaction,
            exc.TimeoutError,
        )
        if isinstance(cause, unusable):
            return StoreUnavailable(f"Can't use the database {self.name}: {_first_line(cause)}.")
        return None

    def _revision(self) -> str:
        with self.read() as connection:
            if not connection.exec_driver_sql("SELECT to_regclass('alembic_version')").scalar():
                return ""
            found = connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version")
            return found.scalar() or ""


class PlainPostgres(Plain):
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.connection = connection

    def run(self, sql: str, values: Values) -> int:
        return self.connection.execute(_for_psycopg(sql), values).rowcount

    def insert(self, sql: str, values: Values) -> int:
        (row,) = self.connection.execute(_for_psycopg(f"{sql} RETURNING id"), values)
        return int(row[0])

    def first(self, sql: str, values: Values) -> dict[str, Any] | None:
        cursor = self.connection.cursor(row_factory=dict_row)
        return cursor.execute(_for_psycopg(sql), values).fetchone()


def _parse(url: str) -> dict[str, Any]:
    # No message repeats the address, which may hold a password.
    advice = "MLJUDGE_DATABASE_URL must look like postgresql://user:password@host/database."
    scheme, _, rest = url.strip().partition("://")
    if scheme not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise UserError(f"{advice} Leave it unset for SQLite.")
    try:
        return conninfo_to_dict(f"postgresql://{rest}")
    except psycopg.ProgrammingError:
        raise UserError(f"{advice} Percent-encode any @, / or % in the password.") from None


def _begin_beside_others(owner: str | None) -> str:
    begin = f"BEGIN; SELECT pg_advisory_xact_lock_shared({_EVERYONES_WORK})"
    if owner is None:
        return begin
    return f"{begin}, pg_advisory_xact_lock({zlib.crc32(owner.encode())})"


@cache
def _for_psycopg(sql: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", sql)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")
