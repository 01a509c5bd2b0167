"""The tables of study plans, practice and mock interviews."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, String, Table

from judge.store import tables
from judge.store.tables import Moment

metadata = tables.metadata

followed_plans = Table(
    "followed_plans",
    metadata,
    Column("owner", String, ForeignKey("owners.id", ondelete="CASCADE"), primary_key=True),
    Column("plan", String, primary_key=True),
    Column("followed_at", Moment, nullable=False),
    Column("chosen_at", Moment, nullable=False),
    Column("start", Date, nullable=False),
    Column("ready_by", Date),
)

interviews = Table(
    "interviews",
    metadata,
    Column("owner", String, ForeignKey("owners.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("started_at", Moment, nullable=False),
    Column("ends_at", Moment, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("problem", String, nullable=False),
    Column("hunt", String),
    Index("interviews_by_end", "owner", "ends_at"),
)

dismissed_rounds = Table(
    "dismissed_rounds",
    metadata,
    Column("owner", String, ForeignKey("owners.id", ondelete="CASCADE"), primary_key=True),
    Column("problem", String, primary_key=True),
)
