"""An assignment can give points for a lab's score, and set a bug hunt for each learner."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def part_of(table: str) -> sa.Column[int]:
    return sa.Column(table, Id, sa.ForeignKey(f"{table}s.id", ondelete="CASCADE"), nullable=False)


def upgrade() -> None:
    op.add_column("assigned_problems", sa.Column("bugs", sa.Integer))
    op.add_column("assigned_problems", sa.Column("zero_at", sa.Double))
    op.add_column("assigned_problems", sa.Column("full_at", sa.Double))
    op.add_column("kept_submits", sa.Column("score", sa.Double))
    op.add_column("kept_submits", sa.Column("bugs_left", sa.Integer))
    op.create_table(
        "assigned_hunts",
        sa.Column("id", Id, primary_key=True),
        part_of("assignment"),
        part_of("place"),
        sa.Column("hunt", sa.String, nullable=False),
    )
    op.create_index("assigned_hunts_by_place", "assigned_hunts", ["place"])
    op.create_index("assigned_hunts_by_name", "assigned_hunts", ["hunt"])
