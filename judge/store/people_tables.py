"""The tables of a hosted site's accounts and assignments."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, String, Table, UniqueConstraint

from judge.store import tables
from judge.store.tables import Id, Moment

metadata = tables.metadata
"""With the tables below, the whole schema."""

accounts = Table(
    "accounts",
    metadata,
    Column("id", String, ForeignKey("owners.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, nullable=False),
    Column("full_name", String, nullable=False),
    Column("password_hash", String, nullable=False),
    Column("is_instructor", Boolean, nullable=False),
    Column("on_leaderboard", Boolean, nullable=False),
    UniqueConstraint("name", name="accounts_name"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Id, primary_key=True),
    Column("account", String, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
    Column("kind", String, nullable=False),
    Column("digest", String, nullable=False),
    Column("label", String, nullable=False),
    Column("created_at", Moment, nullable=False),
    UniqueConstraint("digest", name="credentials_digest"),
    Index("credentials_by_account", "account"),
    sqlite_autoincrement=True,
)

# `guest` has no foreign key, since a guest's first work may still be on its way.
reserved_guests = Table(
    "reserved_guests",
    metadata,
    Column("account", String, ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("guest", String, primary_key=True),
    Column("created_at", Moment, nullable=False),
)

password_tries = Table(
    "password_tries",
    metadata,
    Column("key", String, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("since", Moment, nullable=False),
    Index("password_tries_by_time", "since"),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Id, primary_key=True),
    Column("title", String, nullable=False),
    Column("opens_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("max_attempts", Integer),
    Column("explain", Boolean),
    sqlite_autoincrement=True,
)

assigned_problems = Table(
    "assigned_problems",
    metadata,
    Column("assignment", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("problem", String, primary_key=True),
    Column("position", Integer, nullable=False),
    Index("assigned_problems_by_problem", "problem"),
)
