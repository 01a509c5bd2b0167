"""The schema. A change needs a migration in `migrations/versions` and a new `database.REVISION`."""

from datetime import UTC, datetime

import sqlalchemy as sa


class Moment(sa.TypeDecorator[datetime]):
    """An aware time, stored as UTC."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class _Utf8(sa.TypeDecorator[str]):
    impl = sa.LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> bytes | None:
        return None if value is None else value.encode()

    def process_result_value(self, value: bytes | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else value.decode()


# Code can hold a NUL character, and PostgreSQL's text can't.
Code = sa.Text().with_variant(_Utf8(), "postgresql")
# SQLite's INTEGER has 64 bits, and is the only type that it counts up by itself.
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def is_id(number: int) -> bool:
    """Whether a database can look it up."""
    return 0 < number < 2**63


def _owner(*, primary_key: bool = False) -> sa.Column[str]:
    owned_by = sa.ForeignKey("owners.id", ondelete="CASCADE")
    return sa.Column("owner", sa.String, owned_by, nullable=False, primary_key=primary_key)


def _bytes(name: str) -> sa.Column[int]:
    """As `judge.store.quotas` counts them."""
    return sa.Column(name, sa.BigInteger, nullable=False, server_default="0")


metadata = sa.MetaData()

owners = sa.Table(
    "owners",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("created_at", Moment, nullable=False),
    _bytes("stored_bytes"),
)

# One row: the sum over all guests.
guest_storage = sa.Table("guest_storage", metadata, _bytes("stored_bytes"))
# One row: the sum over the accounts that nobody has vouched for, when it was last counted.
unvouched_storage = sa.Table("unvouched_storage", metadata, _bytes("stored_bytes"))

submissions = sa.Table(
    "submissions",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner(),
    sa.Column("problem", sa.String, nullable=False),
    sa.Column("content_hash", sa.String, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("retry_key", sa.String),
    sa.Column("imported", sa.Boolean, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    # Null while it waits. Then a copy of the latest row in `verdicts`, so that lists need no join.
    sa.Column("verdict", sa.String),
    sa.Column("passed", sa.Integer),
    sa.Column("total", sa.Integer),
    sa.Column("code", Code, nullable=False),
    _bytes("size"),
    # When a guest's Submit came to its account, and when a waiting Run was last asked for.
    sa.Column("adopted_at", Moment),
    sa.Column("awaited_at", Moment),
    # A copy too: whether it earned the mark, where its problem offered one.
    sa.Column("loop_free", sa.Boolean),
    sa.Column("score", sa.Double),
    sa.Column("bugs_left", sa.Integer),
    sa.UniqueConstraint("owner", "retry_key", name="submissions_retry_key"),
    sa.Index("submissions_by_time", "owner", "kind", "created_at"),
    sa.Index(
        "submissions_by_problem", "owner", "kind", "problem", "created_at", "verdict", "loop_free"
    ),
    # The migrations make these two partial. Saying so here would import PostgreSQL's dialect.
    sa.Index("submissions_unjudged", "id"),
    sa.Index("submissions_runs", "created_at"),
    # Old Runs are deleted, and their ids must not come back.
    sqlite_autoincrement=True,
)

verdicts = sa.Table(
    "verdicts",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("submission", sa.ForeignKey("submissions.id", ondelete="CASCADE"), nullable=False),
    sa.Column("content_hash", sa.String, nullable=False),
    sa.Column("verdict", sa.String, nullable=False),
    sa.Column("judged_at", Moment, nullable=False),
    sa.Column("result", sa.Text, nullable=False),
    sa.Index("verdicts_by_submission", "submission"),
)

drafts = sa.Table(
    "drafts",
    metadata,
    _owner(primary_key=True),
    sa.Column("problem", sa.String, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("saved_at", Moment, nullable=False),
    sa.Column("code", Code, nullable=False),
)

set_aside_drafts = sa.Table(
    "set_aside_drafts",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner(),
    sa.Column("problem", sa.String, nullable=False),
    sa.Column("saved_at", Moment, nullable=False),
    sa.Column("code", Code, nullable=False),
    sa.Index("set_aside_drafts_by_problem", "owner", "problem"),
    sqlite_autoincrement=True,
)

help_taken = sa.Table(
    "help_taken",
    metadata,
    _owner(primary_key=True),
    sa.Column("problem", sa.String, primary_key=True),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("revealed_at", Moment),
)
