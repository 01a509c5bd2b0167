import numpy as np


def dqn_loss(q, actions, rewards, terminated, truncated, next_online, next_target, gamma, double):
    one_hot = np.eye(q.shape[1], dtype=q.dtype)
    value = (one_hot[next_online.argmax(1)] * next_target).sum(1) if double else next_target.max(1)
    y = rewards + (1 - terminated) * gamma * value
    error = (one_hot[actions] * q).sum(1) - y
    slope = error.clip(-1, 1)
    return y, np.sum(slope * (error - slope / 2) / len(q))
