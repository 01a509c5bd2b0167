"""The practice rounds that learners have dismissed."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    owned_by = sa.ForeignKey("owners.id", ondelete="CASCADE")
    op.create_table(
        "dismissed_rounds",
        sa.Column("owner", sa.String, owned_by, primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
    )
