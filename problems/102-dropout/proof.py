from typing import Any

import numpy as np

TRIALS = 1000


def oracle(x: Any, p: float, dy: Any) -> dict[str, Any]:
    """One right answer, for the checker to accept. Its counts come straight from their laws."""
    rng, columns = np.random.default_rng(0), x.shape[1]
    factor = rng.choice([0, 1 / (1 - p) if p < 1 else 0], x.shape, p=[p, 1 - p])
    return {
        "y": x * factor,
        "dx": dy * factor,
        "y_eval": x,
        "dx_eval": dy,
        "dropped": rng.binomial(TRIALS, p, columns),
        "dropped_twice": rng.binomial(TRIALS, p**2, columns),
        "dropped_rows": rng.binomial(TRIALS, p**columns),
    }
