import numpy as np


def ucb(payouts, c):
    k = payouts.shape[1]
    means, n, pulls = payouts.diagonal().copy(), np.ones(k, np.float32), list(range(k))
    while True:
        bounds = means + c * np.sqrt(np.log(n.sum())) * n**-0.5
        if len(pulls) == len(payouts):
            return pulls, bounds
        arm = np.argmax(bounds)
        n[arm] += 1
        means[arm] += (payouts[len(pulls), arm] - means[arm]) / n[arm]
        pulls.append(arm)
