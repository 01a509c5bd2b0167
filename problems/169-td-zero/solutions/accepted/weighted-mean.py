import numpy as np


def td_zero(values, states, rewards, next_states, dones, alpha, gamma):
    v, deltas = np.append(values, np.float32(0)), np.empty_like(rewards)
    after = np.where(dones, len(values), next_states)
    for i, s in enumerate(states):
        target = gamma * v[after[i]] + rewards[i]
        deltas[i], v[s] = target - v[s], alpha * target + (1 - alpha) * v[s]
    return v[:-1], deltas
