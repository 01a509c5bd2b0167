"""The secrets that stand for an account: a browser's session, and a script's API token.

Each is 256 random bits, so a quick digest is enough to keep it out of the database.
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from judge.errors import UserError
from judge.store.accounts import StoredAccount
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.people_tables import accounts, credentials, places
from judge.store.place_rows import IS_ENROLLED
from judge.store.tables import is_id

CredentialKind = Literal["session", "token"]

SESSION_LASTS = timedelta(days=30)
MAX_OF_A_KIND = 50

# A cookie does not come back with its lifetime, so the secret of one that stays starts with this.
_STAYS = "stays."

_column = credentials.c
_HAS_PLACE = exists().where(places.c.account == accounts.c.id, IS_ENROLLED)
_LEARNS = _HAS_PLACE.where(places.c.role == "learner").label("learns")
_TEACHES = _HAS_PLACE.where(places.c.role != "learner").label("teaches")
# Built once, since every request runs it.
_HOLDER = (
    select(_column.id.label("credential"), _column.created_at, _LEARNS, _TEACHES, accounts)
    .join_from(credentials, accounts)
    .where(_column.digest == bindparam("digest"), _column.kind == bindparam("kind"))
)


@dataclass(frozen=True)
class Credential:
    id: int
    label: str
    created_at: datetime


@dataclass(frozen=True)
class Login:
    """An account, and what vouched for it."""

    account: StoredAccount
    kind: CredentialKind
    credential: int
    stays: bool
    """Whether a session outlasts the browser's closing."""
    learns: bool
    teaches: bool
    """In any course. These two choose the links that a page shows, and allow nothing."""


class CredentialOutdated(UserError):
    def __init__(self) -> None:
        super().__init__("The password has just changed. Sign in again.")


class Credentials(StorePart):
    def start_session(self, account: StoredAccount, label: str, *, stays: bool = False) -> str:
        """The secret for the cookie. Past the limit, the oldest session ends."""
        with self._database.write(account.id) as connection:
            kept = [each.id for each in _live(connection, account.id, "session")]
            sessions = delete(credentials).filter_by(account=account.id, kind="session")
            connection.execute(sessions.where(_column.id.not_in(kept[: MAX_OF_A_KIND - 1])))
            return _issue(connection, account, "session", label, prefix=_STAYS if stays else "")

    def make_token(self, account: StoredAccount, label: str) -> str:
        """The secret for `Authorization: Bearer`. It can't be read back."""
        with self._database.write(account.id) as connection:
            if len(_live(connection, account.id, "token")) >= MAX_OF_A_KIND:
                raise UserError(f"You have {MAX_OF_A_KIND} tokens already. Revoke one first.")
            return _issue(connection, account, "token", label, prefix="mlj_")

    def login(self, kind: CredentialKind, secret: str) -> Login | None:
        row = self._database.row(_HOLDER, digest=_digest(secret), kind=kind)
        if row is None or _has_expired(kind, row.created_at):
            return None
        account, stays = StoredAccount(*row[4:]), secret.startswith(_STAYS)
        return Login(account, kind, row.credential, stays, row.learns, row.teaches)

    def of(self, owner: str, kind: CredentialKind) -> list[Credential]:
        """Newest first."""
        with self._database.read() as connection:
            return _live(connection, owner, kind)

    def revoke(self, owner: str, kind: CredentialKind, credential: int) -> bool:
        """False if the owner has no such credential."""
        if not is_id(credential):
            return False
        revoked = delete(credentials).filter_by(account=owner, kind=kind, id=credential)
        return self._database.change(revoked, owner) == 1


def _issue(
    connection: Connection, account: StoredAccount, kind: CredentialKind, label: str, prefix: str
) -> str:
    # A reset must also shut out someone whose old password was being checked at that moment.
    current = connection.scalar(select(accounts.c.password_hash).filter_by(id=account.id))
    if current != account.password_hash:
        raise CredentialOutdated
    secret = prefix + secrets.token_urlsafe(32)
    values = {
        "account": account.id,
        "kind": kind,
        "digest": _digest(secret),
        "label": clean_label(label, "The label"),
        "created_at": datetime.now(UTC),
    }
    connection.execute(insert(credentials), values)
    return secret


def _live(connection: Connection, owner: str, kind: CredentialKind) -> list[Credential]:
    query = select(credentials).filter_by(account=owner, kind=kind).order_by(_column.id.desc())
    return [
        Credential(row.id, row.label, row.created_at)
        for row in connection.execute(query)
        if not _has_expired(kind, row.created_at)
    ]


def _has_expired(kind: CredentialKind, created_at: datetime) -> bool:
    return kind == "session" and datetime.now(UTC) - created_at > SESSION_LASTS


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
