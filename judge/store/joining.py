"""The two ways into a course: a place's one-time link, and the course's code.

Only a link claims a row of the roster. A username proves nothing, since anyone may choose it.
"""

import hashlib
import re
import secrets
from collections.abc import Collection, Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, insert, select, update

from judge.errors import UserError
from judge.store.database import StorePart
from judge.store.mark_changes import record, recording, scope_of
from judge.store.people_tables import courses, places
from judge.store.place_rows import IS_ENROLLED, NO_LINK, Place, place_by_id, places_where
from judge.store.places import merge

LINK_LASTS = timedelta(days=30)

_WAS_REMOVED = "You were removed from this course. Ask its instructor to put you back."


class CannotJoin(UserError):
    pass


class Joining(StorePart):
    def make_links(self, people: Sequence[Place]) -> dict[int, str]:
        """The secret for each place that is free. It replaces any other, and can't be read back."""
        made, expires_at = {}, datetime.now(UTC) + LINK_LASTS
        with self._database.write() as connection:
            for place in people:
                secret = secrets.token_urlsafe(24)
                free = update(places).filter_by(id=place.id, account=None).where(IS_ENROLLED)
                link = {"link_digest": _digest(secret), "link_expires_at": expires_at}
                if connection.execute(free.values(link)).rowcount:
                    made[place.id] = secret
        return made

    def invited(self, secret: str) -> Place:
        with self._database.read() as connection:
            return _invited(connection, secret)

    def by_link(self, secret: str, account: str, username: str) -> Place:
        with self._database.write() as connection:
            return claim(connection, secret, account, username)

    def by_code(
        self, typed: str, account: str, username: str, waits_in: Collection[int] = ()
    ) -> Place:
        """If the course is among `waits_in`, an instructor has to admit them."""
        letters = re.sub("[^A-Z0-9]", "", typed[:100].upper())
        code = "-".join(re.findall(".{1,4}", letters))
        if not (row := self._database.row(select(courses.c.id).filter_by(code=code))):
            raise CannotJoin("No course has that code. Check it with your instructor.")
        new = {"course": row.id, "account": account, "username": username, "role": "learner"}
        new["status"] = "waiting" if row.id in waits_in else "enrolled"
        with self._database.write(account) as connection:
            if own := _own_place(connection, row.id, account):
                if own.status == "removed":
                    raise CannotJoin(_WAS_REMOVED)
                return own
            added = connection.execute(insert(places).returning(places.c.id), new).scalar_one()
            scope = scope_of(connection, [row.id], [added])
            record(connection, scope, username, "The learner joined")
            return place_by_id(connection, added)


def claim(connection: Connection, secret: str, account: str, username: str) -> Place:
    """Give a link's place to an account. The connection must be the only writer."""
    place = _invited(connection, secret)
    if own := _own_place(connection, place.course, account):
        # An instructor who tries a learner's link must not use it up, or become that learner.
        if own.role != "learner" or (own.is_on_roster and place.role == "learner"):
            if own.status == "removed":
                raise CannotJoin(_WAS_REMOVED)
            raise CannotJoin("You have a place in this course already. This link is another's.")
        merge(connection, own, place, username)
        return place_by_id(connection, own.id)
    taken = {"account": account, "username": username, **NO_LINK}
    scope = scope_of(connection, [place.course], [place.id])
    with recording(connection, scope, username, "The learner joined"):
        connection.execute(update(places).filter_by(id=place.id).values(taken))
    return place_by_id(connection, place.id)


def _invited(connection: Connection, secret: str) -> Place:
    found = places_where(connection, places.c.link_digest == _digest(secret))
    if not (found and found[0].has_link):
        raise CannotJoin("This link has been used, replaced or has expired. Ask for a new one.")
    return found[0]


def _own_place(connection: Connection, course: int, account: str) -> Place | None:
    found = places_where(connection, places.c.course == course, places.c.account == account)
    return found[0] if found else None


def _digest(secret: str) -> str:
    return hashlib.sha256(ascii(secret).encode()).hexdigest()
