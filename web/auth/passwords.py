"""Checks and hashes passwords, a few at a time and off the event loop."""

import asyncio
import hmac
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from judge.errors import UserError
from judge.queue.shares import JudgeBusy
from judge.store import passwords
from judge.store.accounts import StoredAccount, fold_name
from judge.store.store import Store

T = TypeVar("T")

_AT_ONCE = max(1, (os.cpu_count() or 1) // 2)
_MAX_WAITING = 600


class WrongPassword(UserError):
    pass


class PasswordChecker:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Threads of its own, since each thread that has ever hashed keeps a hash's 19 MB.
        self._threads = ThreadPoolExecutor(_AT_ONCE, "passwords")
        self._in_line = 0

    async def hash(self, password: str) -> str:
        return await self._in_turn(lambda: passwords.hash_password(password))

    async def check(self, name: str, password: str, browser_mark: str) -> StoredAccount:
        """Raises `WrongPassword` or `TooManyTries`.

        Tries are counted by account and never by address, which a whole class may share. Browsers
        that the account has used have their own count, so a stranger's guesses can't lock them out.
        """

        def work() -> StoredAccount:
            account = self._store.accounts.find(name)
            is_known = account is not None and is_same(browser_mark, known_browser_mark(account))
            subject = f"{'known' if is_known else 'unknown'} {fold_name(name)}"
            # With the hash in it, a reset password starts a new count.
            subject += f" {account.password_hash}" if account else ""
            self._store.throttle.spend(subject, has_account=account is not None)
            is_right = passwords.matches(account.password_hash if account else None, password)
            if not (account and is_right):
                raise WrongPassword("The username or the password is wrong.")
            self._store.throttle.forgive(subject)
            return account

        return await self._in_turn(work)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        if self._in_line >= _AT_ONCE + _MAX_WAITING:
            raise JudgeBusy
        self._in_line += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._in_line -= 1


def known_browser_mark(account: StoredAccount) -> str:
    """What a browser keeps to show that it once knew this password. It lets nobody in."""
    return hmac.new(account.password_hash.encode(), b"known browser", "sha256").hexdigest()


def is_same(offered: str, secret: str) -> bool:
    return hmac.compare_digest(ascii(offered), ascii(secret))
