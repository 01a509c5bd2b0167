"""The tables of a hosted site's accounts and courses."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    UniqueConstraint,
    false,
    true,
)

from judge.store import study_tables
from judge.store.tables import Id, Moment

metadata = study_tables.metadata
"""With the tables below, the whole schema."""

accounts = Table(
    "accounts",
    metadata,
    Column("id", String, ForeignKey("owners.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, nullable=False),
    Column("full_name", String, nullable=False),
    Column("password_hash", String, nullable=False),
    Column("is_instructor", Boolean, nullable=False),
    Column("on_leaderboard", Boolean, nullable=False),
    Column("is_invited", Boolean, nullable=False, server_default=true()),
    UniqueConstraint("name", name="accounts_name"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Id, primary_key=True),
    Column("account", String, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False),
    Column("kind", String, nullable=False),
    Column("digest", String, nullable=False),
    Column("label", String, nullable=False),
    Column("created_at", Moment, nullable=False),
    UniqueConstraint("digest", name="credentials_digest"),
    Index("credentials_by_account", "account"),
    sqlite_autoincrement=True,
)

# `guest` has no foreign key, since a guest's first work may still be on its way.
reserved_guests = Table(
    "reserved_guests",
    metadata,
    Column("account", String, ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
    Column("guest", String, primary_key=True),
    Column("created_at", Moment, nullable=False),
)

password_tries = Table(
    "password_tries",
    metadata,
    Column("key", String, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("since", Moment, nullable=False),
    Index("password_tries_by_time", "since"),
)

courses = Table(
    "courses",
    metadata,
    Column("id", Id, primary_key=True),
    Column("title", String, nullable=False),
    Column("code", String),
    Column("takes_everyone", Boolean, nullable=False),
    Column("archived", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("code", name="courses_code"),
    sqlite_autoincrement=True,
)

places = Table(
    "places",
    metadata,
    Column("id", Id, primary_key=True),
    Column("course", ForeignKey("courses.id"), nullable=False),
    Column("account", ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("role", String, nullable=False),
    Column("status", String, nullable=False, server_default="enrolled"),
    *(
        Column(name, String, nullable=False, server_default="")
        for name in ("username", "name", "section", "student_id", "login", "email", "canvas_id")
    ),
    Column("link_digest", String),
    Column("link_expires_at", Moment),
    UniqueConstraint("account", "course", name="places_account"),
    UniqueConstraint("link_digest", name="places_link"),
    Index("places_by_course", "course"),
    sqlite_autoincrement=True,
)

unlisted_problems = Table(
    "unlisted_problems",
    metadata,
    Column("course", ForeignKey("courses.id"), primary_key=True),
    Column("problem", String, primary_key=True),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Id, primary_key=True),
    Column("title", String, nullable=False),
    Column("opens_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("max_attempts", Integer),
    Column("explain", Boolean),
    # Never null, but SQLite can't add a column that says so and has a foreign key.
    Column("course", ForeignKey("courses.id")),
    Column("late_hours", Integer, nullable=False, server_default="0"),
    Column("late_penalty", Double, nullable=False, server_default="0"),
    Column("deleted_at", Moment),
    sqlite_autoincrement=True,
)


def _assignment(*, primary_key: bool = False) -> Column[int]:
    part_of = ForeignKey("assignments.id", ondelete="CASCADE")
    return Column("assignment", Id, part_of, nullable=False, primary_key=primary_key)


def _place(*, primary_key: bool = False, nullable: bool = False) -> Column[int]:
    part_of = ForeignKey("places.id", ondelete="CASCADE")
    return Column("place", Id, part_of, nullable=nullable, primary_key=primary_key)


assigned_problems = Table(
    "assigned_problems",
    metadata,
    _assignment(primary_key=True),
    Column("problem", String, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("points", Double, nullable=False, server_default="1"),
    Column("partial_credit", Boolean, nullable=False, server_default=false()),
    Column("bugs", Integer),
    Column("zero_at", Double),
    Column("full_at", Double),
    Index("assigned_problems_by_problem", "problem"),
)

assigned_hunts = Table(
    "assigned_hunts",
    metadata,
    Column("id", Id, primary_key=True),
    _assignment(),
    _place(),
    Column("hunt", String, nullable=False),
    Index("assigned_hunts_by_place", "place"),
    Index("assigned_hunts_by_name", "hunt"),
)

extensions = Table(
    "extensions",
    metadata,
    Column("id", Id, primary_key=True),
    _assignment(),
    _place(nullable=True),
    Column("section", String),
    Column("due_at", Moment),
    Column("extra_attempts", Integer, nullable=False),
    Column("granted_by", String, nullable=False),
    Column("granted_at", Moment, nullable=False),
    Index("extensions_by_assignment", "assignment"),
    sqlite_autoincrement=True,
)

# When an assignment was closed for a learner, noted as its times change. No end: it still is.
practice_spans = Table(
    "practice_spans",
    metadata,
    Column("id", Id, primary_key=True),
    _assignment(),
    _place(),
    Column("began_at", Moment, nullable=False),
    Column("ended_at", Moment),
    Index("practice_spans_by_place", "place", "assignment"),
)

manual_marks = Table(
    "manual_marks",
    metadata,
    _place(primary_key=True),
    _assignment(primary_key=True),
    Column("problem", String, primary_key=True),
    Column("points", Double, nullable=False),
    Column("comment", String, nullable=False),
    Column("given_by", String, nullable=False),
    Column("given_at", Moment, nullable=False),
)

mark_changes = Table(
    "mark_changes",
    metadata,
    Column("id", Id, primary_key=True),
    _assignment(),
    _place(),
    Column("problem", String, nullable=False),
    Column("was", Double, nullable=False),
    Column("points", Double, nullable=False),
    Column("made_by", String, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("reason", String, nullable=False),
    Index("mark_changes_by_assignment", "assignment"),
    Index("mark_changes_by_place", "place", "assignment"),
)

# A write may have changed these marks, and `mark_changes` does not show it yet.
owed_records = Table(
    "owed_records",
    metadata,
    _place(primary_key=True),
    _assignment(primary_key=True),
    Column("made_by", String, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("reason", String, nullable=False),
)

# What marks need of a deleted account's Submits. It has no code.
kept_submits = Table(
    "kept_submits",
    metadata,
    Column("id", Id, primary_key=True),
    _place(),
    Column("problem", String, nullable=False),
    Column("submission", Id, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("verdict", String),
    Column("passed", Integer),
    Column("total", Integer),
    Column("score", Double),
    Column("bugs_left", Integer),
    Column("is_free", Boolean, nullable=False),
    Index("kept_submits_by_place", "place"),
)
