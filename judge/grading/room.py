"""How large an answer the host will read. Its work then follows the problem, not the code."""

import json

from judge.models.problem import Call, Problem
from judge.sandbox.inside.limits import REPLY_BYTES

SHOWN_CHARACTERS = 20_000
_SPARE_BYTES = 1_000
# The same number can be `0`, or a test's print of `np.float64(-1.2345678901234567e-17)`.
_BYTES_AN_ITEM = 48


def room_for(problem: Problem, call: Call, *, shown: bool) -> int:
    """Bytes of JSON: enough for any right answer, and for a wrong one that is worth showing."""
    if not (call.has_answer or shown):
        return REPLY_BYTES  # Only references are run so.
    # A checker may accept an answer that is unlike the reference's.
    model = json.dumps([call.expected, call.args] if problem.checker else call.expected)
    spare = SHOWN_CHARACTERS if shown or problem.checker else _SPARE_BYTES
    return spare + len(model) + _BYTES_AN_ITEM * (model.count(",") + model.count(":"))
