"""A guest's work that was left out at a sign-in, and waits for that account."""

from dataclasses import asdict

from fastapi import APIRouter, HTTPException

from web.api.messages import Json
from web.auth.roles import AccountHolder, SignedIn

router = APIRouter(prefix="/api/account/guest-work")


@router.get("")
def list_guest_work(member: SignedIn) -> Json:
    return Json([asdict(each) for each in member.store.guests.reserved_for(member.account.id)])


@router.post("/{guest}")
def add_guest_work(member: SignedIn, guest: str) -> Json:
    _check_reserved(member, guest)
    member.store.guests.adopt(member.account.id, guest)
    return Json({})


@router.delete("/{guest}")
def delete_guest_work(member: SignedIn, guest: str) -> Json:
    _check_reserved(member, guest)
    member.store.guests.delete(guest)
    return Json({})


def _check_reserved(member: AccountHolder, guest: str) -> None:
    if all(each.id != guest for each in member.store.guests.reserved_for(member.account.id)):
        raise HTTPException(404, "No such guest's work is waiting for you.")
