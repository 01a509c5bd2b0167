"""An assignment can turn explain on or off. Those that exist get the default, which is null."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("assignments", sa.Column("explain", sa.Boolean))
