from itertools import islice
from typing import Any


def oracle(tokens: Any, lengths: Any, width: int, pad_id: int) -> Any:
    """One sentence at a time, on lists."""
    stream = iter(tokens.tolist())
    padded = [list(islice(stream, n)) + [pad_id] * (width - n) for n in lengths.tolist()]
    return padded, [[True] * n + [False] * (width - n) for n in lengths.tolist()]
