import numpy as np


def ucb(payouts: np.ndarray, c: float) -> tuple[list[int], np.ndarray]:
    """Return the arm pulled in each round, and each arm's bound after the last."""
    rounds, arms = payouts.shape
    counts, totals = np.zeros(arms), np.zeros(arms)

    def bounds(t: int) -> np.ndarray:
        return totals / counts + c * np.sqrt(np.log(t) / counts)

    pulls = []
    for t in range(rounds):
        arm = t if t < arms else int(bounds(t).argmax())
        counts[arm] += 1
        totals[arm] += payouts[t, arm]
        pulls.append(arm)
    return pulls, bounds(rounds)
