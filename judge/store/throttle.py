"""Limits guesses at a password. It is in the database, so all web processes share the count."""

import hashlib
import math
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, insert, select, update

from judge.errors import UserError
from judge.store.database import Database
from judge.store.people_tables import password_tries

MAX_TRIES = 10
WINDOW = timedelta(minutes=10)


class TooManyTries(UserError):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        minutes = math.ceil(self.seconds / 60)
        super().__init__(f"Too many wrong passwords. Try again in {minutes} min.")


class Throttle:
    def __init__(self, database: Database) -> None:
        self._database = database

    def spend(self, subject: str) -> None:
        """Count a try before it is checked, so that guesses sent together are limited too."""
        key, now = _key(subject), datetime.now(UTC)
        with self._database.write("password tries") as connection:
            connection.execute(delete(password_tries).where(password_tries.c.since <= now - WINDOW))
            row = connection.execute(select(password_tries).filter_by(key=key)).first()
            if row is None:
                connection.execute(insert(password_tries).values(key=key, tries=1, since=now))
            elif row.tries < MAX_TRIES:
                connection.execute(
                    update(password_tries).filter_by(key=key).values(tries=row.tries + 1)
                )
            else:
                raise TooManyTries(row.since + WINDOW - now)

    def forgive(self, subject: str) -> None:
        with self._database.write("password tries") as connection:
            connection.execute(delete(password_tries).filter_by(key=_key(subject)))


def _key(subject: str) -> str:
    """People type their password into the username's box."""
    return hashlib.sha256(ascii(subject).encode()).hexdigest()
