"""Made-up archives, for the tests of imports and exports."""

import json
import secrets
from collections.abc import Iterable
from typing import Any

from tests.hosting.softmax import PROBLEM

_ACCEPTED = {"verdict": "accepted", "passed": 1, "total": 1, "cases": []}


def archive(*, submissions: Iterable[Any] = (), help: Iterable[Any] = ()) -> bytes:
    lists = {"submissions": list(submissions), "drafts": [], "help": list(help)}
    return json.dumps({"format": "mljudge-archive", "version": 1, **lists}).encode()


def long_comment() -> str:
    """Nearly as much as code may be. It is new each time, and no database can pack it away."""
    return f"# {secrets.token_urlsafe(187_500)}\n"


def long_submission() -> dict[str, Any]:
    return {
        "problem": f"builtin:{PROBLEM}",
        "content_hash": "0",
        "created_at": "2025-01-01T00:00:00Z",
        "code": long_comment(),
        "result": _ACCEPTED,
    }


def help_rows(count: int) -> bytes:
    return archive(
        help=({"problem": f"p{n}", "hints": 1, "revealed_at": None} for n in range(count))
    )


def junk(size: int) -> list[bytes]:
    """Empty lists: as the whole file, as its submissions, and inside one submission."""
    lists = b"[" + b"[]," * (size // 3) + b"[]]"
    inside = long_submission() | {"result": _ACCEPTED | {"cases": "JUNK"}}
    return [
        lists,
        archive().replace(b"[]", lists, 1),
        archive(submissions=[inside]).replace(b'"JUNK"', lists),
    ]
