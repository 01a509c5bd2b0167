"""The way in to stored work."""

import os
from contextlib import AbstractContextManager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from judge.errors import UserError
from judge.paths import data_dir
from judge.store.database import Database
from judge.store.sqlite import SqliteDatabase

if TYPE_CHECKING:
    from judge.store.accounts import Accounts
    from judge.store.adjustments import Adjustments
    from judge.store.assigned_hunts import AssignedHunts
    from judge.store.assignments import Assignments
    from judge.store.courses import Courses
    from judge.store.credentials import Credentials
    from judge.store.dismissals import Dismissals
    from judge.store.drafts import Drafts
    from judge.store.efforts import Efforts
    from judge.store.guests import Guests
    from judge.store.help import Help
    from judge.store.history import History
    from judge.store.interviews import Interviews
    from judge.store.joining import Joining
    from judge.store.mark_changes import MarkChanges
    from judge.store.marks import Gradebook
    from judge.store.places import Places
    from judge.store.plans import Plans
    from judge.store.postgres import PostgresDatabase
    from judge.store.review import Review
    from judge.store.runs import Runs
    from judge.store.submissions import Submissions
    from judge.store.throttle import Throttle
    from judge.store.unvouched import Unvouched


def database_url() -> str | None:
    return os.environ.get("MLJUDGE_DATABASE_URL") or None


def default_file() -> Path:
    return data_dir() / "mljudge.db"


def open_postgres() -> "PostgresDatabase":
    if (url := database_url()) is None:
        raise UserError("This needs PostgreSQL. Set MLJUDGE_DATABASE_URL to its address.")
    if not all(map(find_spec, ("psycopg", "pgqueuer"))):
        raise UserError(
            "MLJUDGE_DATABASE_URL is set, but mljudge was installed without its postgres extra. "
            "In a checkout, run: pip install '.[postgres]'"
        )
    from judge.store.postgres import PostgresDatabase  # noqa: PLC0415 (it needs that extra)

    return PostgresDatabase(url)


def _part(place: str) -> Any:
    """Start-up: a part is imported at its first use, since a command needs few of them."""
    return cached_property(lambda store: resolve_name(f"judge.store.{place}")(store.database))


class Store(AbstractContextManager["Store"]):
    """Opens the database, creating or upgrading its tables first if need be.

    That is the SQLite file at `path`, or else PostgreSQL at `MLJUDGE_DATABASE_URL`, or else the
    file in the data folder.

    Methods take an owner (see `judge.store.owners`) and a problem's `Summary.key`, and reach only
    that owner's work. They block, and are safe across threads and processes. Any of them may
    raise `StoreUnavailable`.
    """

    submissions: "Submissions" = _part("submissions:Submissions")
    runs: "Runs" = _part("runs:Runs")
    history: "History" = _part("history:History")
    drafts: "Drafts" = _part("drafts:Drafts")
    help: "Help" = _part("help:Help")
    efforts: "Efforts" = _part("efforts:Efforts")
    plans: "Plans" = _part("plans:Plans")
    dismissals: "Dismissals" = _part("dismissals:Dismissals")
    interviews: "Interviews" = _part("interviews:Interviews")
    guests: "Guests" = _part("guests:Guests")
    accounts: "Accounts" = _part("accounts:Accounts")
    unvouched: "Unvouched" = _part("unvouched:Unvouched")
    credentials: "Credentials" = _part("credentials:Credentials")
    throttle: "Throttle" = _part("throttle:Throttle")
    courses: "Courses" = _part("courses:Courses")
    places: "Places" = _part("places:Places")
    joining: "Joining" = _part("joining:Joining")
    assignments: "Assignments" = _part("assignments:Assignments")
    assigned_hunts: "AssignedHunts" = _part("assigned_hunts:AssignedHunts")
    gradebook: "Gradebook" = _part("marks:Gradebook")
    adjustments: "Adjustments" = _part("adjustments:Adjustments")
    mark_changes: "MarkChanges" = _part("mark_changes:MarkChanges")
    review: "Review" = _part("review:Review")

    def __init__(self, path: Path | None = None) -> None:
        self.database: Database = (
            open_postgres()
            if database_url() and not path
            else SqliteDatabase(path or default_file())
        )

    def close(self) -> None:
        self.database.close()

    def __exit__(self, *_: object) -> None:
        self.close()
