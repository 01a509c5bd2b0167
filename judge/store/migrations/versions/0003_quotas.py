"""Storage quotas, Runs that expire, and what becomes of a guest's work in an account."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Code = sa.Text().with_variant(sa.LargeBinary(), "postgresql")
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def counter(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False, server_default="0")


def upgrade() -> None:
    op.add_column("owners", counter("stored_bytes"))
    op.add_column("submissions", counter("size"))
    op.add_column("submissions", sa.Column("adopted_at", sa.DateTime))
    op.add_column("submissions", sa.Column("awaited_at", sa.DateTime))
    runs = sa.text("kind = 'run'")
    op.create_index(
        "submissions_runs", "submissions", ["created_at"], sqlite_where=runs, postgresql_where=runs
    )
    op.create_table("guest_storage", counter("stored_bytes"))
    op.create_table(
        "set_aside_drafts",
        sa.Column("id", Id, primary_key=True),
        sa.Column(
            "owner", sa.String, sa.ForeignKey("owners.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("code", Code, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("set_aside_drafts_by_problem", "set_aside_drafts", ["owner", "problem"])
    op.create_table(
        "reserved_guests",
        sa.Column(
            "account", sa.String, sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("guest", sa.String, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    count_what_is_stored()
    # Jobs have a new form. A server makes one again for each submission that waits.
    if sa.inspect(op.get_bind()).has_table("pgqueuer"):
        op.execute("DELETE FROM pgqueuer")


def count_what_is_stored() -> None:
    code = "CAST(code AS BLOB)" if op.get_bind().dialect.name == "sqlite" else "code"
    op.execute(f"""
        UPDATE submissions SET size = 1000 + length({code}) + coalesce(
            (SELECT sum(length(result)) FROM verdicts WHERE submission = submissions.id), 0)
    """)
    op.execute(f"""
        UPDATE owners SET stored_bytes =
            coalesce((SELECT sum(size) FROM submissions WHERE owner = owners.id), 0)
            + coalesce((SELECT sum(1000 + length({code})) FROM drafts WHERE owner = owners.id), 0)
            + (SELECT 1000 * count(*) FROM help_taken WHERE owner = owners.id)
    """)
    op.execute("""
        INSERT INTO guest_storage
        SELECT coalesce(sum(stored_bytes), 0) FROM owners WHERE substr(id, 1, 6) = 'guest-'
    """)
