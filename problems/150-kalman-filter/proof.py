from typing import Any

import numpy as np
from scipy.linalg import block_diag


def oracle(zs: Any, seen: Any, x: Any, P: Any, F: Any, Q: Any, H: Any, R: Any) -> list[Any]:
    """With no recursion on beliefs: each state is conditioned on all its past at once."""
    time, n = len(zs), len(x)
    # Every state is a linear function of the first, and of each step's noise.
    centre, spread = np.append(x, np.zeros(time * n)), block_diag(P, *[Q] * time)
    state, watched = np.eye(n, len(centre)), np.empty((0, len(centre)))
    means, covariances = [], []
    for t in range(time):
        state = F @ state + np.eye(n, len(centre), (t + 1) * n)
        if seen[t]:
            watched = np.vstack([watched, H @ state])
        measured = zs[: t + 1][seen[: t + 1]]
        across = watched @ spread @ state.T
        among = watched @ spread @ watched.T + np.kron(np.eye(len(measured)), R)
        weights = np.linalg.solve(among, across).T
        means.append(state @ centre + weights @ (measured.ravel() - watched @ centre))
        covariances.append(state @ spread @ state.T - weights @ across)
    return [means, covariances]
