import math

import torch


def ucb(payouts, c):
    rounds, arms = payouts.shape
    counts, totals = torch.zeros(arms), torch.zeros(arms)

    def bounds(t):
        return totals / counts + c * torch.sqrt(math.log(t) / counts)

    pulls = []
    for t in range(rounds):
        arm = t if t < arms else bounds(t).argmax().item()
        counts[arm] += 1
        totals[arm] += payouts[t, arm]
        pulls.append(arm)
    return pulls, bounds(rounds)
