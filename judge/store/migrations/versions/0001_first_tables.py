"""Owners, submissions, verdicts, drafts and the help taken."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Code = sa.Text().with_variant(sa.LargeBinary(), "postgresql")
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def owner(*, primary_key: bool = False) -> sa.Column[str]:
    owned_by = sa.ForeignKey("owners.id", ondelete="CASCADE")
    return sa.Column("owner", sa.String, owned_by, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "owners",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "submissions",
        sa.Column("id", Id, primary_key=True),
        owner(),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("content_hash", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("retry_key", sa.String),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("verdict", sa.String),
        sa.Column("passed", sa.Integer),
        sa.Column("total", sa.Integer),
        sa.Column("code", Code, nullable=False),
        sa.UniqueConstraint("owner", "retry_key", name="submissions_retry_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("submissions_by_time", "submissions", ["owner", "kind", "created_at"])
    op.create_index(
        "submissions_by_problem",
        "submissions",
        ["owner", "kind", "problem", "created_at", "verdict"],
    )
    waiting = sa.text("verdict IS NULL")
    op.create_index(
        "submissions_unjudged",
        "submissions",
        ["id"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
    op.create_table(
        "verdicts",
        sa.Column("id", Id, primary_key=True),
        sa.Column(
            "submission",
            Id,
            sa.ForeignKey("submissions.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("content_hash", sa.String, nullable=False),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("judged_at", sa.DateTime, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_index("verdicts_by_submission", "verdicts", ["submission"])
    op.create_table(
        "drafts",
        owner(primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("code", Code, nullable=False),
    )
    op.create_table(
        "help_taken",
        owner(primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("revealed_at", sa.DateTime),
    )
