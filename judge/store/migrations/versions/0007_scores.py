"""A Submit to a lab has a score. Those that exist are to no lab, and get null."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("submissions", sa.Column("score", sa.Double))
