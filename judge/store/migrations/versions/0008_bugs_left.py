"""A Submit to a bug hunt says how many of its bugs are left."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("submissions", sa.Column("bugs_left", sa.Integer))
