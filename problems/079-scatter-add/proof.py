from typing import Any

import numpy as np


def oracle(x: Any, ids: Any, groups: int) -> Any:
    """One group at a time."""
    members = [x[ids == g] if g in ids else np.zeros_like(x) for g in range(groups)]
    return [rows.sum(0) for rows in members], [rows.mean(0) for rows in members]
