from typing import Any

import numpy as np


def oracle(table: Any, ids: Any, scores: Any) -> dict[str, Any]:
    """By multiplying with one-hot vectors, with no indexing."""
    one_hot = ids[..., None] == np.arange(len(table))
    return {"vectors": one_hot @ table, "picked": (one_hot * scores).sum(2)}
