"""A Submit can earn the loop-free mark. Those that exist were not examined, and get null."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("submissions", sa.Column("loop_free", sa.Boolean))
    # Lists read this index alone, and never a row with its code.
    op.drop_index("submissions_by_problem", "submissions")
    op.create_index(
        "submissions_by_problem",
        "submissions",
        ["owner", "kind", "problem", "created_at", "verdict", "loop_free"],
    )
