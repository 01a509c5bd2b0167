"""People who sign in. An account's id is the owner of its work."""

import re
import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass, field

from sqlalchemy import Update, delete, insert, select, update

from judge.errors import UserError
from judge.store.courses import enrol_new_account, follow_role
from judge.store.database import StorePart
from judge.store.guests import Guests
from judge.store.joining import claim
from judge.store.labels import clean_label
from judge.store.owners import ACCOUNT_PREFIX
from judge.store.people_tables import accounts, credentials
from judge.store.places import keep_marks, recording_new_role
from judge.store.quotas import charge
from judge.store.tables import owners

_NAME = re.compile(r"[a-z0-9][a-z0-9._@+-]{1,63}")


@dataclass(frozen=True)
class StoredAccount:
    id: str
    name: str
    full_name: str
    password_hash: str = field(repr=False)
    is_instructor: bool
    on_leaderboard: bool
    is_invited: bool
    """The operator made it, or it had the invite code or a link. Otherwise it could be anyone's."""


class NameTaken(UserError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The username {name} is taken.")


class UnknownAccount(UserError):
    def __init__(self, name: str) -> None:
        super().__init__(f"There is no account named {name[:64]!r}.")


def fold_name(typed: str) -> str:
    """Phones capitalise a first letter, and add a space."""
    return typed.strip().lower()


def check_name(typed: str) -> str:
    if not _NAME.fullmatch(name := fold_name(typed)):
        raise UserError(
            "A username is 2 to 64 of the letters a to z, digits and . _ - + @, "
            "and starts with a letter or a digit."
        )
    return name


class Accounts(StorePart):
    def create(
        self,
        name: str,
        password_hash: str,
        *,
        full_name: str = "",
        is_instructor: bool = False,
        is_invited: bool = True,
        invitation: str = "",
        waits_in: Collection[int] = (),
    ) -> StoredAccount:
        """The hash comes from `passwords`. Raises `NameTaken` or another `UserError`.

        With an `invitation`, there is an account only if that link still worked. If the course
        that takes everyone is among `waits_in`, an instructor has to admit it there.
        """
        account = StoredAccount(
            id=ACCOUNT_PREFIX + secrets.token_hex(16),
            name=check_name(name),
            full_name=clean_label(full_name, "The full name", may_be_empty=True),
            password_hash=password_hash,
            is_instructor=is_instructor,
            on_leaderboard=False,
            is_invited=is_invited,
        )
        locked = () if invitation else (f"name {account.name}",)
        with self._database.write(*locked) as connection:
            if connection.scalar(select(accounts.c.id).filter_by(name=account.name)):
                raise NameTaken(account.name)
            charge(connection, account.id, 0)  # This makes its row in `owners`.
            connection.execute(insert(accounts), asdict(account))
            if invitation:
                claim(connection, invitation, account.id, account.name)
            enrol_new_account(connection, account.id, waits_in)
        return account

    def find(self, name: str) -> StoredAccount | None:
        if not _NAME.fullmatch(name := fold_name(name)):
            return None
        row = self._database.row(select(accounts).filter_by(name=name))
        return StoredAccount(*row) if row else None

    def named(self, name: str) -> StoredAccount:
        if account := self.find(name):
            return account
        raise UnknownAccount(name)

    def all(self) -> list[StoredAccount]:
        found = [StoredAccount(*row) for row in self._database.rows(select(accounts))]
        return sorted(found, key=lambda account: account.name)  # Databases' orders differ.

    def set_profile(
        self, owner: str, *, full_name: str | None = None, on_leaderboard: bool | None = None
    ) -> None:
        """What is None stays as it is."""
        if full_name is not None:
            name = clean_label(full_name, "The full name", may_be_empty=True)
            self._database.change(_setting(owner, full_name=name), owner)
        if on_leaderboard is not None:
            self._database.change(_setting(owner, on_leaderboard=on_leaderboard), owner)

    def set_role(self, owner: str, *, is_instructor: bool) -> None:
        with self._database.write() as connection, recording_new_role(connection, owner):
            connection.execute(_setting(owner, is_instructor=is_instructor))
            follow_role(connection, owner, is_instructor=is_instructor)

    def set_password(self, owner: str, password_hash: str) -> None:
        """It ends every session and token, since whoever knew the old one could have made them."""
        with self._database.write(owner) as connection:
            connection.execute(_setting(owner, password_hash=password_hash))
            connection.execute(delete(credentials).filter_by(account=owner))

    def delete(self, owner: str) -> None:
        """The account and all of its work, with any that it left as a guest. Marks stay."""
        guests = Guests(self._database)
        while reserved := guests.reserved_for(owner):
            for guest in reserved:
                guests.delete(guest.id)
        with self._database.write(owner) as connection:
            keep_marks(connection, owner)
            connection.execute(delete(owners).filter_by(id=owner))


def _setting(owner: str, **values: object) -> Update:
    return update(accounts).filter_by(id=owner).values(values)
