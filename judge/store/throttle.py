"""Limits guesses, sign-ins and sign-ups. The counts are in the database, for all web processes."""

import hashlib
import math
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, delete, insert, select, update

from judge.errors import UserError
from judge.store.database import StorePart
from judge.store.people_tables import password_tries

WINDOW = timedelta(minutes=10)
MAX_TRIES = 10
MAX_SIGN_INS_OF_A_SOURCE = 2000
MAX_SIGN_UPS_OF_A_SOURCE = 600
MAX_SIGN_UPS = 2400
MAX_UNKNOWN_NAMES = 1000

_LOCK = "password tries"
_UNKNOWN = "unknown name "
_column = password_tries.c


class TooManyTries(UserError):
    def __init__(self, what: str, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        when = f"{self.seconds} s" if self.seconds < 60 else f"{math.ceil(self.seconds / 60)} min"
        super().__init__(f"Too many {what}. Try again in {when}.")


class Throttle(StorePart):
    def spend(self, subject: str, *, has_account: bool, what: str = "wrong passwords") -> None:
        """Count a try before it is checked, so that guesses sent together are limited too."""
        key, now = ("" if has_account else _UNKNOWN) + _key(subject), datetime.now(UTC)
        with self._database.write(_LOCK) as connection:
            _forget_expired(connection, now)
            row = connection.execute(select(password_tries).filter_by(key=key)).first()
            if row is None:
                connection.execute(insert(password_tries).values(key=key, tries=1, since=now))
                if not has_account:
                    _forget_oldest_unknown_names(connection)
            elif row.tries < MAX_TRIES:
                connection.execute(
                    update(password_tries).filter_by(key=key).values(tries=row.tries + 1)
                )
            else:
                raise TooManyTries(what, row.since + WINDOW - now)

    def forgive(self, subject: str) -> None:
        self._database.change(delete(password_tries).filter_by(key=_key(subject)), _LOCK)

    def spend_sign_in(self, source: str) -> None:
        limits = {f"sign-ins {_key(source)}": MAX_SIGN_INS_OF_A_SOURCE}
        self._spend_rate(limits, "sign-ins have just been tried from your network")

    def spend_sign_up(self, source: str) -> None:
        limits = {"sign-ups": MAX_SIGN_UPS, f"sign-ups {_key(source)}": MAX_SIGN_UPS_OF_A_SOURCE}
        self._spend_rate(limits, "accounts have just been made")

    def _spend_rate(self, limits: dict[str, int], what: str) -> None:
        """A limit may be used up at once, and comes back evenly over a window."""
        with self._database.read() as connection:  # So that a refusal holds up no writer.
            _restored_at(connection, limits, what)
        with self._database.write(_LOCK) as connection:
            _forget_expired(connection, datetime.now(UTC))
            rows = [
                {"key": key, "tries": 0, "since": time}
                for key, time in _restored_at(connection, limits, what).items()
            ]
            connection.execute(delete(password_tries).where(_column.key.in_(limits)))
            connection.execute(insert(password_tries), rows)


def _restored_at(connection: Connection, limits: dict[str, int], what: str) -> dict[str, datetime]:
    """When each limit would be whole again after one more use. Its row's `since` holds that."""
    now, times = datetime.now(UTC), {}
    for key, limit in limits.items():
        stored = connection.scalar(select(_column.since).filter_by(key=key)) or now
        times[key] = max(stored, now) + WINDOW / limit
    if (wait := max(times.values()) - now - WINDOW) > timedelta():
        raise TooManyTries(what, wait)
    return times


def _forget_expired(connection: Connection, now: datetime) -> None:
    connection.execute(delete(password_tries).where(_column.since <= now - WINDOW))


def _forget_oldest_unknown_names(connection: Connection) -> None:
    """They are counted only so that the answers don't tell which accounts exist."""
    newest_first = select(_column.key).order_by(_column.since.desc())
    surplus = newest_first.where(_column.key.startswith(_UNKNOWN)).offset(MAX_UNKNOWN_NAMES)
    connection.execute(delete(password_tries).where(_column.key.in_(surplus)))


def _key(subject: str) -> str:
    """People type their password into the username's box."""
    return hashlib.sha256(ascii(subject).encode()).hexdigest()
