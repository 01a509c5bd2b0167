"""What a route may ask of its visitor, beyond `Visit`."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from judge.store.accounts import Account
from judge.store.store import Store
from web.auth.identity import SignInNeeded, identity_of
from web.site import Site, Visit


@dataclass(frozen=True)
class AccountHolder:
    site: Site
    account: Account
    session: int | None
    """None if a token vouches for them."""
    stays: bool

    @property
    def store(self) -> Store:
        return self.site.store


async def _member(request: Request, visit: Visit) -> AccountHolder:
    identity = identity_of(request)
    if not (identity and (login := identity.login)):
        raise SignInNeeded
    session = login.credential if login.kind == "session" else None
    return AccountHolder(visit.site, login.account, session, login.stays)


Member = Annotated[AccountHolder, Depends(_member)]


async def _signed_in(member: Member) -> AccountHolder:
    if member.session is None:
        raise HTTPException(403, "A token can't manage an account. Sign in with the password.")
    return member


async def _instructor(member: Member) -> AccountHolder:
    if not member.account.is_instructor:
        raise HTTPException(403, "Only an instructor can open this.")
    return member


SignedIn = Annotated[AccountHolder, Depends(_signed_in)]
Instructor = Annotated[AccountHolder, Depends(_instructor)]
