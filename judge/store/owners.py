"""Whose work it is. An owner is a string, and gets a row with the first thing that it stores."""

import hashlib

LOCAL_OWNER = "local"
"""The one learner whom a personal server, the terminal and notebooks share."""

ACCOUNT_PREFIX = "account-"
GUEST_PREFIX = "guest-"


def guest_owner(token: str) -> str:
    """The owner behind a browser's secret token. The database never holds the token itself."""
    return GUEST_PREFIX + hashlib.sha256(token.encode()).hexdigest()[:32]


def is_guest(owner: str) -> bool:
    return owner.startswith(GUEST_PREFIX)
