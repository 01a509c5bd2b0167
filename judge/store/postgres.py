"""The database of a site that several processes or machines serve."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, create_engine, event, exc

from judge.errors import UserError
from judge.store.database import BUSY_SECONDS, Database, StoreUnavailable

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
_SESSION = (
    # A process that freezes in mid-write must not keep its locks for ever.
    f"SET lock_timeout = '{BUSY_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s'; "
    # Until a large table is analysed, as after a restore, a lookup of 50 rows looks worth
    # compiling, which takes far longer than the lookup.
    "SET jit = off"
)
_EVERYONES_WORK = int.from_bytes(b"mljudge")
"""An advisory lock's key. An owner's key is a 32-bit checksum, and so never this one."""


class PostgresDatabase(Database):
    """Advisory locks give `write` the meaning that it has on SQLite."""

    def __init__(self, url: str) -> None:
        given = _parse(url)
        place = ":".join(str(given[part]) for part in ("host", "port") if part in given)
        settings: dict[str, Any] = {**_CONNECTION_DEFAULTS, **given, "client_encoding": "utf8"}
        self.conninfo = make_conninfo(**settings)
        engine = create_engine(
            "postgresql+psycopg://",
            creator=self.connect,
            pool_size=MAX_CONNECTIONS,
            max_overflow=0,
            pool_timeout=BUSY_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        event.listen(engine, "checkout", _replace_if_closed)
        super().__init__(f"{given.get('dbname', '')} on {place or 'this machine'}".lstrip(), engine)

    @contextmanager
    def write(self, *owners: str) -> Iterator[Connection]:
        locks = [f"pg_advisory_xact_lock{'_shared' if owners else ''}({_EVERYONES_WORK})"]
        # In order, so that two writers never each hold a lock that the other wants.
        keys = sorted(zlib.crc32(owner.encode()) for owner in owners)
        locks += [f"pg_advisory_xact_lock({key})" for key in keys]
        with self.read() as connection:
            connection.exec_driver_sql(f"BEGIN; SELECT {', '.join(locks)}")
            yield connection
            connection.commit()

    def connect(self) -> psycopg.Connection[Any]:
        """A connection of the caller's own. As on SQLite, a read needs no transaction."""
        connection = psycopg.connect(self.conninfo, autocommit=True)
        connection.execute(_SESSION)
        return connection

    def _explain(self, cause: Exception) -> Exception | None:
        reason = str(cause).partition("\n")[0].rstrip(".")
        if isinstance(cause, psycopg.DataError):
            return UserError(f"That value can't be stored or looked up: {reason}.")
        unusable = (
            psycopg.OperationalError,
            psycopg.errors.IdleInTransactionSessionTimeout,
            psycopg.errors.InsufficientPrivilege,
            psycopg.errors.ReadOnlySqlTransaction,
            exc.TimeoutError,
        )
        if isinstance(cause, unusable):
            return StoreUnavailable(f"Can't use the database {self.name}: {reason}.")
        return None


def _replace_if_closed(connection: psycopg.Connection[Any], *_: object) -> None:
    """So that no request meets a dead one after a restart. A ping would cost a round trip."""
    try:
        # Neither read waits. The first may get only the server's last words.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError as error:
        raise exc.InvalidatePoolError from error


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
