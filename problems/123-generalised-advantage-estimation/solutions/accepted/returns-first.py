import numpy as np


def gae(rewards, values, dones, last_values, gamma, lam):
    returns = np.empty_like(rewards)
    ahead = last_values
    for t in range(rewards.shape[1] - 1, -1, -1):
        returns[:, t] = rewards[:, t] + np.where(dones[:, t], 0, gamma * ahead)
        ahead = lam * returns[:, t] + (1 - lam) * values[:, t]
    return returns - values, returns
