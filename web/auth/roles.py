"""What a route may ask of its visitor, beyond `CurrentVisitor`."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException

from judge.store.accounts import StoredAccount
from judge.store.credentials import Login
from web.auth.identity import SignInNeeded, login_of
from web.site import CurrentVisitor, Visitor


@dataclass(frozen=True)
class AccountHolder(Visitor):
    login: Login
    account: StoredAccount


async def _member(visitor: CurrentVisitor) -> AccountHolder:
    if not (login := login_of(visitor.request)):
        raise SignInNeeded
    return AccountHolder(**vars(visitor), login=login, account=login.account)


CurrentAccount = Annotated[AccountHolder, Depends(_member)]


async def _signed_in(member: CurrentAccount) -> AccountHolder:
    if member.login.kind != "session":
        raise HTTPException(403, "A token can't manage an account. Sign in with the password.")
    return member


async def _instructor(member: CurrentAccount) -> AccountHolder:
    if not member.account.is_instructor:
        raise HTTPException(403, "Only an instructor whom the operator appointed can do this.")
    return member


CurrentSession = Annotated[AccountHolder, Depends(_signed_in)]
CurrentInstructor = Annotated[AccountHolder, Depends(_instructor)]
