import numpy as np


def discounted_returns(rewards, dones, last_values, gamma):
    rewards = np.column_stack([rewards, last_values])
    episode = np.pad(dones.cumsum(1), [(0, 0), (1, 0)])
    t = np.arange(rewards.shape[1])
    discounts = np.triu(np.float32(gamma) ** abs(t - t[:, None])).astype(np.float32)
    same = episode[:, :, None] == episode[:, None, :]
    return np.einsum("ij,eij,ej->ei", discounts, same, rewards)[:, :-1]
