from typing import Any

import numpy as np


def oracle(x: Any, heads: int, y: Any) -> dict[str, Any]:
    """By cutting and joining, with no reshape."""
    split = np.stack(np.split(x, heads, axis=2), axis=1)
    return {"split": split, "merged": [np.hstack(list(sentence)) for sentence in y]}
