"""Courses, rosters, points and extensions. A site that has a class becomes one course.

Each assigned problem is worth one point, with no partial credit and no late work, as before.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    add_courses()
    add_points()
    add_adjustments()
    add_records()
    op.execute("""
        INSERT INTO courses (title, takes_everyone) SELECT 'Course', true
        WHERE EXISTS (SELECT 1 FROM assignments)
            OR EXISTS (SELECT 1 FROM accounts WHERE is_instructor)
    """)
    op.execute("""
        INSERT INTO places (course, account, username, role)
        SELECT courses.id, accounts.id, accounts.name,
            CASE WHEN is_instructor THEN 'instructor' ELSE 'learner' END
        FROM courses, accounts ORDER BY accounts.name
    """)
    op.execute("UPDATE assignments SET course = (SELECT id FROM courses)")


def part_of(table: str, *, nullable: bool = False, primary_key: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(table, Id, key, nullable=nullable, primary_key=primary_key)


def add_courses() -> None:
    op.create_table(
        "courses",
        sa.Column("id", Id, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("code", sa.String),
        sa.Column("takes_everyone", sa.Boolean, nullable=False),
        sa.UniqueConstraint("code", name="courses_code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "places",
        sa.Column("id", Id, primary_key=True),
        sa.Column("course", Id, sa.ForeignKey("courses.id"), nullable=False),
        sa.Column("account", sa.String, sa.ForeignKey("accounts.id", ondelete="SET NULL")),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False, server_default="enrolled"),
        *(
            sa.Column(name, sa.String, nullable=False, server_default="")
            for name in ("username", "name", "section", "student_id", "login", "email", "canvas_id")
        ),
        sa.Column("link_digest", sa.String),
        sa.Column("link_expires_at", sa.DateTime),
        sa.UniqueConstraint("account", "course", name="places_account"),
        sa.UniqueConstraint("link_digest", name="places_link"),
        sqlite_autoincrement=True,
    )
    op.create_index("places_by_course", "places", ["course"])
    op.create_table(
        "unlisted_problems",
        sa.Column("course", Id, sa.ForeignKey("courses.id"), primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
    )
    # On SQLite, Alembic would drop and remake the table, and its problems would go with it.
    id_type = Id.compile(op.get_bind().dialect)
    op.execute(f"ALTER TABLE assignments ADD COLUMN course {id_type} REFERENCES courses (id)")
    op.add_column("assignments", sa.Column("deleted_at", sa.DateTime))


def add_points() -> None:
    for table, column in (
        ("assignments", sa.Column("late_hours", sa.Integer, nullable=False, server_default="0")),
        ("assignments", sa.Column("late_penalty", sa.Double, nullable=False, server_default="0")),
        ("assigned_problems", sa.Column("points", sa.Double, nullable=False, server_default="1")),
    ):
        op.add_column(table, column)
    op.add_column(
        "assigned_problems",
        sa.Column("partial_credit", sa.Boolean, nullable=False, server_default=sa.false()),
    )


def add_adjustments() -> None:
    op.create_table(
        "extensions",
        sa.Column("id", Id, primary_key=True),
        part_of("assignment"),
        part_of("place", nullable=True),
        sa.Column("section", sa.String),
        sa.Column("due_at", sa.DateTime),
        sa.Column("extra_attempts", sa.Integer, nullable=False),
        sa.Column("granted_by", sa.String, nullable=False),
        sa.Column("granted_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("extensions_by_assignment", "extensions", ["assignment"])
    op.create_table(
        "manual_marks",
        part_of("place", primary_key=True),
        part_of("assignment", primary_key=True),
        sa.Column("problem", sa.String, primary_key=True),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("comment", sa.String, nullable=False),
        sa.Column("given_by", sa.String, nullable=False),
        sa.Column("given_at", sa.DateTime, nullable=False),
    )


def add_records() -> None:
    op.create_table(
        "practice_spans",
        sa.Column("id", Id, primary_key=True),
        part_of("assignment"),
        part_of("place"),
        sa.Column("began_at", sa.DateTime, nullable=False),
        sa.Column("ended_at", sa.DateTime),
    )
    op.create_index("practice_spans_by_place", "practice_spans", ["place", "assignment"])
    op.create_table(
        "mark_changes",
        sa.Column("id", Id, primary_key=True),
        part_of("assignment"),
        part_of("place"),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("was", sa.Double, nullable=False),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("made_by", sa.String, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
    )
    op.create_index("mark_changes_by_assignment", "mark_changes", ["assignment"])
    op.create_index("mark_changes_by_place", "mark_changes", ["place"])
    op.create_table(
        "kept_submits",
        sa.Column("id", Id, primary_key=True),
        part_of("place"),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("submission", Id, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("verdict", sa.String),
        sa.Column("passed", sa.Integer),
        sa.Column("total", sa.Integer),
        sa.Column("is_free", sa.Boolean, nullable=False),
    )
    op.create_index("kept_submits_by_place", "kept_submits", ["place"])
