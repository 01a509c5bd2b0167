from typing import Any

import numpy as np


def oracle(
    w: Any, b: Any, noise: Any, data: Any, t: Any, steps: int, midpoint: bool
) -> dict[str, Any]:
    """With a column of ones the model is a matrix, and so is the whole flow."""
    same = np.eye(len(b) + 1)

    def field(time: float) -> Any:
        return np.pad(np.vstack([w - time * np.eye(len(b)), time * b]), [(0, 0), (0, 1)])

    flow = same
    for time in np.linspace(0, 1, steps, endpoint=False):
        first, second = field(time) / steps, field(time + 0.5 / steps) / steps
        flow = flow @ (same + (second + first @ second / 2 if midpoint else first))

    starts, ends = (np.pad(rows, [(0, 0), (0, 1)], constant_values=1) for rows in (noise, data))
    errors = [
        end @ (time * field(time) - same) + start @ ((1 - time) * field(time) + same)
        for start, end, time in zip(starts, ends, t)
    ]
    return {"loss": np.linalg.norm(errors) ** 2 / noise.size, "samples": (starts @ flow)[:, :-1]}
