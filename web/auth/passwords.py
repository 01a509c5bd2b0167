"""Checks and hashes passwords, a few at a time and off the event loop."""

import asyncio
import hmac
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from judge.errors import UserError
from judge.store import passwords
from judge.store.accounts import StoredAccount, fold_name
from judge.store.store import Store
from web.lines import ROOM_FOR_A_CLASS, Lines

T = TypeVar("T")

_AT_ONCE = max(1, (os.cpu_count() or 1) // 2)


class WrongPassword(UserError):
    pass


class PasswordChecker:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Threads of its own, since each thread that has ever hashed keeps a hash's 19 MB.
        self._threads = ThreadPoolExecutor(_AT_ONCE, "passwords")
        self._sources = Lines(at_once=_AT_ONCE, longest=ROOM_FOR_A_CLASS)

    async def hash(self, password: str, source: str) -> str:
        return await self._in_turn(source, lambda: passwords.hash_password(password))

    async def check(
        self, name: str, password: str, browser_mark: str, source: str
    ) -> StoredAccount:
        """Raises `WrongPassword` or `TooManyTries`.

        Tries are counted by account, and far more loosely by source, which a whole class may share.
        Browsers that the account has used have only their own count, so no stranger locks them out.
        """

        def work() -> StoredAccount:
            account = self._store.accounts.find(name)
            is_known = account is not None and is_same(browser_mark, known_browser_mark(account))
            if not is_known:
                self._store.throttle.spend_sign_in(source)
            subject = f"{'known' if is_known else 'unknown'} {fold_name(name)}"
            # With the hash in it, a reset password starts a new count.
            subject += f" {account.password_hash}" if account else ""
            self._store.throttle.spend(subject, has_account=account is not None)
            is_right = passwords.matches(account.password_hash if account else None, password)
            if not (account and is_right):
                raise WrongPassword("The username or the password is wrong.")
            self._store.throttle.forgive(subject)
            return account

        return await self._in_turn(source, work)

    async def _in_turn(self, source: str, work: Callable[[], T]) -> T:
        async with self._sources.turn(source):
            return await asyncio.wrap_future(self._threads.submit(work))


def known_browser_mark(account: StoredAccount) -> str:
    """What a browser keeps to show that it once knew this password. It lets nobody in."""
    return hmac.new(account.password_hash.encode(), b"known browser", "sha256").hexdigest()


def is_same(offered: str, secret: str) -> bool:
    return hmac.compare_digest(ascii(offered), ascii(secret))
