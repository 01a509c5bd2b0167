"""The study plans that learners follow, and their mock interviews."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "followed_plans",
        _owner(),
        sa.Column("plan", sa.String, primary_key=True),
        sa.Column("followed_at", sa.DateTime, nullable=False),
        sa.Column("chosen_at", sa.DateTime, nullable=False),
        sa.Column("start", sa.Date, nullable=False),
        sa.Column("ready_by", sa.Date),
    )
    op.create_table(
        "interviews",
        _owner(),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("ends_at", sa.DateTime, nullable=False),
        sa.Column("minutes", sa.Integer, nullable=False),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("hunt", sa.String),
    )
    op.create_index("interviews_by_end", "interviews", ["owner", "ends_at"])


def _owner() -> sa.Column[str]:
    owned_by = sa.ForeignKey("owners.id", ondelete="CASCADE")
    return sa.Column("owner", sa.String, owned_by, primary_key=True)
