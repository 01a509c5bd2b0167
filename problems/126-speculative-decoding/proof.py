from typing import Any

import numpy as np

TRIALS = 1000


def law(draft: Any, q: Any, p: Any) -> Any:
    """The probability of each outcome, from the mass that the two models share."""
    table, alive = np.zeros(p.shape), 1.0
    for i, token in enumerate(draft):
        shared = np.minimum(p[i], q[i])
        stays = shared[token] / q[i, token]
        if stays < 1:
            table[i] = alive * (1 - stays) * (p[i] - shared) / (1 - shared.sum())
        alive *= stays
    table[-1] = alive * p[-1]
    return table


def oracle(draft: Any, q: Any, p: Any) -> dict[str, Any]:
    """One right answer, for the checker to accept. Its counts come straight from their law."""
    rng, laws = np.random.default_rng(0), list(map(law, draft, q, p))
    accepted, token = zip(*(np.unravel_index(each.argmax(), each.shape) for each in laws))
    counts = [rng.multinomial(TRIALS, each.ravel()).reshape(each.shape) for each in laws]
    return {"accepted": accepted, "token": token, "counts": counts}
