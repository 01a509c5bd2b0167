import numpy as np


def reinforce(logits, actions, rewards, baselines, lengths, gamma):
    total, grad = 0, np.zeros_like(logits)
    for e, length in enumerate(lengths):
        g = 0
        for t in range(length - 1, -1, -1):
            g = rewards[e, t] + gamma * g
            p = np.exp(logits[e, t]) / np.exp(logits[e, t]).sum()
            total += (baselines[e, t] - g) * np.log(p[actions[e, t]])
            p[actions[e, t]] -= 1
            grad[e, t] = g * p - baselines[e, t] * p
    return total / len(logits), grad / len(logits)
