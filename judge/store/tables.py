"""The schema. A change needs a migration in `migrations/versions` and a new `database.REVISION`."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)


class Moment(TypeDecorator[datetime]):
    """An aware time, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class _Utf8(TypeDecorator[str]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else value.encode()

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else value.decode()


# Code can hold a NUL character, and PostgreSQL's text can't.
Code = Text().with_variant(_Utf8(), "postgresql")
# SQLite's INTEGER has 64 bits, and is the only type that it counts up by itself.
Id = BigInteger().with_variant(Integer(), "sqlite")


def _owner(*, primary_key: bool = False) -> Column[str]:
    owned_by = ForeignKey("owners.id", ondelete="CASCADE")
    return Column("owner", String, owned_by, nullable=False, primary_key=primary_key)


def _bytes(name: str) -> Column[int]:
    """As `judge.store.quotas` counts them."""
    return Column(name, BigInteger, nullable=False, server_default="0")


metadata = MetaData()

owners = Table(
    "owners",
    metadata,
    Column("id", String, primary_key=True),
    Column("created_at", Moment, nullable=False),
    _bytes("stored_bytes"),
)

# One row: the sum over all guests.
guest_storage = Table("guest_storage", metadata, _bytes("stored_bytes"))

submissions = Table(
    "submissions",
    metadata,
    Column("id", Id, primary_key=True),
    _owner(),
    Column("problem", String, nullable=False),
    Column("content_hash", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("retry_key", String),
    Column("imported", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    # Null while it waits. Then a copy of the latest row in `verdicts`, so that lists need no join.
    Column("verdict", String),
    Column("passed", Integer),
    Column("total", Integer),
    Column("code", Code, nullable=False),
    _bytes("size"),
    # When a guest's Submit came to its account, and when a waiting Run was last asked for.
    Column("adopted_at", Moment),
    Column("awaited_at", Moment),
    UniqueConstraint("owner", "retry_key", name="submissions_retry_key"),
    Index("submissions_by_time", "owner", "kind", "created_at"),
    Index("submissions_by_problem", "owner", "kind", "problem", "created_at", "verdict"),
    # The migrations make these two partial. Saying so here would import PostgreSQL's dialect.
    Index("submissions_unjudged", "id"),
    Index("submissions_runs", "created_at"),
    # Old Runs are deleted, and their ids must not come back.
    sqlite_autoincrement=True,
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("submission", ForeignKey("submissions.id", ondelete="CASCADE"), nullable=False),
    Column("content_hash", String, nullable=False),
    Column("verdict", String, nullable=False),
    Column("judged_at", Moment, nullable=False),
    Column("result", Text, nullable=False),
    Index("verdicts_by_submission", "submission"),
)

drafts = Table(
    "drafts",
    metadata,
    _owner(primary_key=True),
    Column("problem", String, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("saved_at", Moment, nullable=False),
    Column("code", Code, nullable=False),
)

set_aside_drafts = Table(
    "set_aside_drafts",
    metadata,
    Column("id", Id, primary_key=True),
    _owner(),
    Column("problem", String, nullable=False),
    Column("saved_at", Moment, nullable=False),
    Column("code", Code, nullable=False),
    Index("set_aside_drafts_by_problem", "owner", "problem"),
    sqlite_autoincrement=True,
)

help_taken = Table(
    "help_taken",
    metadata,
    _owner(primary_key=True),
    Column("problem", String, primary_key=True),
    Column("hints", Integer, nullable=False),
    Column("revealed_at", Moment),
)
