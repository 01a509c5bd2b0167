"""Accounts, their sessions and tokens, and assignments."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def part_of(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.String, part_of("owners.id"), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("full_name", sa.String, nullable=False),
        sa.Column("password_hash", sa.String, nullable=False),
        sa.Column("is_instructor", sa.Boolean, nullable=False),
        sa.Column("on_leaderboard", sa.Boolean, nullable=False),
        sa.UniqueConstraint("name", name="accounts_name"),
    )
    op.create_table(
        "credentials",
        sa.Column("id", Id, primary_key=True),
        sa.Column("account", sa.String, part_of("accounts.id"), nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("digest", name="credentials_digest"),
        sqlite_autoincrement=True,
    )
    op.create_index("credentials_by_account", "credentials", ["account"])
    op.create_table(
        "password_tries",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("since", sa.DateTime, nullable=False),
    )
    op.create_index("password_tries_by_time", "password_tries", ["since"])
    op.create_table(
        "assignments",
        sa.Column("id", Id, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("opens_at", sa.DateTime, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("max_attempts", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "assigned_problems",
        sa.Column("assignment", Id, part_of("assignments.id"), primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
    )
    op.create_index("assigned_problems_by_problem", "assigned_problems", ["problem"])
