"""A course can be archived, and a change of many marks is recorded after it is made."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def part_of(table: str) -> sa.Column[int]:
    return sa.Column(table, Id, sa.ForeignKey(f"{table}s.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column(
        "courses", sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "owed_records",
        part_of("place"),
        part_of("assignment"),
        sa.Column("made_by", sa.String, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
    )
    op.drop_index("mark_changes_by_place", "mark_changes")
    op.create_index("mark_changes_by_place", "mark_changes", ["place", "assignment"])
    # A change is found by comparing with the record, which has to begin with the marks there are.
    first_entries = sa.text("""
        INSERT INTO owed_records (place, assignment, made_by, made_at, reason)
        SELECT places.id, assignments.id, places.username, :now, 'Earned before the record began'
        FROM places JOIN assignments ON assignments.course = places.course
        WHERE places.role = 'learner'
    """)
    now = datetime.now(UTC).replace(tzinfo=None)
    op.execute(first_entries.bindparams(sa.bindparam("now", now, sa.DateTime)))
