"""Reading people's places in courses. A place outlasts its account, and may come before it."""

from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, func, or_, select

from judge.errors import UserError
from judge.store.people_tables import accounts, places
from judge.store.tables import is_id

Role = Literal["learner", "assistant", "instructor"]
Status = Literal["enrolled", "waiting", "removed"]
"""`waiting` is for an instructor to admit them."""

IDENTIFIERS = ("student_id", "canvas_id", "login", "email")
ROSTER_FIELDS = ("name", "section", *IDENTIFIERS)
NO_LINK = {"link_digest": None, "link_expires_at": None}

IS_ENROLLED = places.c.status == "enrolled"
IS_LEARNER = IS_ENROLLED & (places.c.role == "learner")
IS_ON_ROSTER = or_(*(places.c[name] != "" for name in IDENTIFIERS))


class NotFound(UserError):
    """Also for what is in another's course."""

    def __init__(self, what: str) -> None:
        super().__init__(f"There is no such {what}.")


@dataclass(frozen=True)
class Place:
    id: int
    course: int
    account: str | None
    role: Role = "learner"
    status: Status = "enrolled"
    username: str = ""
    """That of its account, even once that is deleted."""
    name: str = ""
    """The roster's, or else the account's full name."""
    section: str = ""
    student_id: str = ""
    canvas_id: str = ""
    login: str = ""
    email: str = ""
    link_expires_at: datetime | None = None

    @property
    def label(self) -> str:
        known_as = (self.name, self.username, self.login, self.email, self.student_id)
        return next(filter(None, known_as), self.canvas_id)

    @property
    def is_learner(self) -> bool:
        """An enrolled one."""
        return (self.role, self.status) == ("learner", "enrolled")

    @property
    def is_on_roster(self) -> bool:
        """Whether staff have said who it is. A learner chooses their own username and name."""
        return any(getattr(self, name) for name in IDENTIFIERS)

    @property
    def has_link(self) -> bool:
        return self.link_expires_at is not None and self.link_expires_at > datetime.now(UTC)


_NAME = func.coalesce(func.nullif(places.c.name, ""), accounts.c.full_name, "")
_PLACES = select(
    *(_NAME if each.name == "name" else places.c[each.name] for each in fields(Place))
).outerjoin_from(places, accounts)


def places_where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Place]:
    """By name. Databases' orders differ, so they are sorted here."""
    found = [Place(*row) for row in connection.execute(_PLACES.where(*conditions))]
    return sorted(found, key=lambda place: (place.label.casefold(), place.id))


def place_by_id(connection: Connection, place_id: int) -> Place:
    if is_id(place_id) and (found := places_where(connection, places.c.id == place_id)):
        return found[0]
    raise NotFound("person")
