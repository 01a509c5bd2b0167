"""How large an answer the host will read. Its work then follows the problem, not the code."""

from judge.models.problem import Call, Problem
from judge.sandbox.inside.limits import REPLY_BYTES

SHOWN_CHARACTERS = 20_000
_SPARE_BYTES = 1_000


def room_for(problem: Problem, call: Call, *, shown: bool) -> int:
    """Bytes of JSON: enough for any right answer, and for a wrong one that is worth showing."""
    if not (call.has_answer or shown):
        return REPLY_BYTES  # Only references are run so.
    if not problem.checker:
        return (SHOWN_CHARACTERS if shown else _SPARE_BYTES) + call.room
    # A checker may accept an answer that is unlike the reference's.
    return SHOWN_CHARACTERS + call.room_with_args
