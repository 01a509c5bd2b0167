"""`mljudge account`: what an operator does to accounts."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Annotated

import typer

from judge.errors import UserError
from judge.plural import counted
from judge.store.accounts import NameTaken, check_name
from judge.store.passwords import hash_password, random_password
from judge.store.quotas import MB
from judge.store.store import Store

app = typer.Typer(no_args_is_help=True, add_completion=False)

Name = Annotated[str, typer.Argument(metavar="USERNAME")]
Yes = Annotated[bool, typer.Option("--yes", help="Don't ask first.")]


class Role(StrEnum):
    LEARNER = "learner"
    INSTRUCTOR = "instructor"


@app.command()
def add(
    names: Annotated[list[str], typer.Argument(metavar="USERNAME...")],
    instructor: Annotated[
        bool,
        typer.Option("--instructor", help="They start courses, and assign unlisted problems."),
    ] = False,
) -> None:
    """Make accounts, and print each one's random password."""
    with Store() as store:
        checked = dict.fromkeys(map(check_name, names))
        if taken := next(filter(store.accounts.find, checked), None):
            raise NameTaken(taken)
        for name in checked:
            password = random_password()
            store.accounts.create(name, hash_password(password), is_instructor=instructor)
            print(f"{name}\t{password}")


@app.command("list")
def list_accounts() -> None:
    """Print each username, role and full name."""
    with Store() as store:
        for account in store.accounts.all():
            role = Role.INSTRUCTOR if account.is_instructor else Role.LEARNER
            print(f"{account.name}\t{role}\t{account.full_name}")


@app.command("role")
def set_role(
    name: Name,
    role: Role,
    course: Annotated[
        int | None, typer.Option(metavar="ID", help="Give the role in this course alone.")
    ] = None,
) -> None:
    """Make an account a learner or an instructor."""
    with Store() as store:
        account = store.accounts.named(name)
        if course is None:
            store.accounts.set_role(account.id, is_instructor=role is Role.INSTRUCTOR)
            print(f"{account.name} now has the role of {role}.")
        else:
            title = store.courses.get(course).title
            store.places.appoint(course, account.id, account.name, role.value)
            print(f"{account.name} now has the role of {role} in {title}.")


@app.command()
def reset_password(name: Name) -> None:
    """Print a new random password, and end the account's sessions and tokens."""
    with Store() as store:
        account = store.accounts.named(name)
        password = random_password()
        store.accounts.set_password(account.id, hash_password(password))
    print(f"{account.name}\t{password}")


@app.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete an account and all of its work. Its courses keep the marks that it earned."""
    with Store() as store:
        account = store.accounts.named(name)
        if not (yes or typer.confirm(f"Delete {account.name} and all of their work?")):
            raise UserError("Nothing was deleted.")
        store.accounts.delete(account.id)
    print(f"Deleted {account.name}.")


@app.command()
def erase_marks(
    name: Name,
    course: Annotated[int | None, typer.Option(metavar="ID", help="In this course alone.")] = None,
    yes: Yes = False,
) -> None:
    """Erase what courses keep of a deleted account: its marks, and its rows of their rosters."""
    with Store() as store:
        name = check_name(name)
        kept = [place for place in store.places.left_by(name) if course in (None, place.course)]
        if not kept:
            advice = " Delete the account first." if store.accounts.find(name) else ""
            raise UserError(f"Nothing is kept of a deleted account named {name}.{advice}")
        for place in kept:  # Several people can have had one username.
            print(f"{place.course}\t{store.courses.get(place.course).title}\t{place.label}")
        if not (yes or typer.confirm("Erase them from these courses, for good?")):
            raise UserError("Nothing was erased.")
        store.places.erase(kept)
    print(f"Erased {name}.")


@app.command()
def delete_guests(
    days: Annotated[
        int, typer.Option(min=1, max=36500, help="Those who first came in so many past days.")
    ],
    yes: Yes = False,
) -> None:
    """Delete recent guests and their work, after a flood has used up the guests' quota."""
    with Store() as store:
        guests = store.guests.since(datetime.now(UTC) - timedelta(days=days))
        them = f"{len(guests):,} guests and their {sum(guests.values()) / MB:,.0f} MB of work"
        if not (yes or typer.confirm(f"Delete {them}?")):
            raise UserError("Nothing was deleted.")
        for guest in guests:
            store.guests.delete(guest)
    print(f"Deleted {them}.")


@app.command()
def delete_unvouched(
    days: Annotated[int, typer.Option(min=1, max=36500, help="Those made in so many past days.")],
    over: Annotated[
        int, typer.Option(min=0, max=10**9, metavar="MB", help="Only those that store so much.")
    ] = 0,
    yes: Yes = False,
) -> None:
    """Delete recent accounts that nobody has vouched for, after a flood has used up their quota."""
    with Store() as store:
        found = store.unvouched.since(datetime.now(UTC) - timedelta(days=days), over * MB)
        for _, name, size in found:
            print(f"{name}\t{size / MB:,.1f} MB")
        them = f"{counted(len(found), 'account')}, with their work"
        if not (yes or typer.confirm(f"Delete {them}?")):
            raise UserError("Nothing was deleted.")
        for account, _, _ in found:
            store.accounts.delete(account)
    print(f"Deleted {them}.")
