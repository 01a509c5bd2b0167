"""Writes an archive, a piece at a time."""

import json
from collections.abc import Iterator
from operator import methodcaller
from typing import Any

from judge.models.result import Result
from judge.progress.archive.format import FORMAT, VERSION
from judge.progress.archive.reader import MAX_TOKENS, ValueTooLarge, measure
from judge.store import archive as stored
from judge.store.store import Store
from judge.store.submissions import result_from, result_json

_PIECE_BYTES = 2**16
_UNJUDGED = "This was exported before it was judged."


def export_work(store: Store, owner: str) -> Iterator[bytes]:
    """An owner's Submits, results, drafts, help, plans and interviews, in ASCII, with no name.

    No connection is held between pieces, so they may be taken at any pace, and on any thread.
    """
    piece = bytearray()
    for text in _document(store, owner):
        piece += text.encode()
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)


def _document(store: Store, owner: str) -> Iterator[str]:
    lists = {
        "submissions": map(_submission, stored.submits_of(store.database, owner)),
        "drafts": map(_as_json, stored.drafts_of(store.database, owner)),
        "help": map(_as_json, stored.help_of(store.database, owner)),
        "plans": map(_as_json, stored.plans_of(store.database, owner)),
        "dismissals": map(_as_json, stored.dismissals_of(store.database, owner)),
        "interviews": map(_as_json, stored.interviews_of(store.database, owner)),
    }
    yield f'{{"format": "{FORMAT}", "version": {VERSION}'
    for name, entries in lists.items():
        yield f', "{name}": ['
        for index, entry in enumerate(entries):
            yield f", {entry}" if index else entry
        yield "]"
    yield "}\n"


def _submission(fields: dict[str, Any]) -> str:
    # Stored as JSON already. Parsing it only to write it again would take most of the time.
    result = fields.pop("result") or result_json(Result.judge_error(_UNJUDGED))
    start = _as_json(fields).removesuffix("}")
    entry = f'{start}, "result": {result}}}'
    try:
        if len(entry) > MAX_TOKENS:
            measure(entry)
    except ValueTooLarge:
        # No import would take it. What stays is the code and its verdict.
        whole = result_from(result)
        brief = Result(verdict=whole.verdict, passed=whole.passed, total=whole.total, cases=[])
        return f'{start}, "result": {result_json(brief)}}}'
    return entry


def _as_json(fields: dict[str, Any]) -> str:
    return json.dumps(fields, default=methodcaller("isoformat"))
