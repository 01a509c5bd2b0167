"""A guest's work that was left out at a sign-in, and waits for that account."""

from fastapi import HTTPException

from judge.models.public import Reply
from judge.store.guests import ReservedGuest
from web.api.messages import Json, Router
from web.auth.roles import AccountHolder, CurrentSession

router = Router(prefix="/api/account/guest-work")


@router.get("")
def list_guest_work(member: CurrentSession) -> Json[list[ReservedGuest]]:
    return Json(member.store.guests.reserved_for(member.account.id))


@router.post("/{guest}")
def add_guest_work(member: CurrentSession, guest: str) -> Json[Reply]:
    _check_reserved(member, guest)
    member.store.guests.adopt(member.account.id, guest)
    return Json(Reply())


@router.delete("/{guest}")
def delete_guest_work(member: CurrentSession, guest: str) -> Json[Reply]:
    _check_reserved(member, guest)
    member.store.guests.delete(guest)
    return Json(Reply())


def _check_reserved(member: AccountHolder, guest: str) -> None:
    if all(each.id != guest for each in member.store.guests.reserved_for(member.account.id)):
        raise HTTPException(404, "No such guest's work is waiting for you.")
