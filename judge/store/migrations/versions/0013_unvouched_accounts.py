"""Accounts that nobody has vouched for share a quota. Those that a site has already don't."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "accounts", sa.Column("is_invited", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.create_table(
        "unvouched_storage",
        sa.Column("stored_bytes", sa.BigInteger, nullable=False, server_default="0"),
    )
    op.execute("INSERT INTO unvouched_storage VALUES (0)")
