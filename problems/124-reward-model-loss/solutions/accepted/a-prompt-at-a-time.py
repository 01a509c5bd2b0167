import numpy as np


def reward_loss(scores, mask, ranks):
    is_last = mask & ~np.concatenate([mask[..., 1:], np.zeros_like(mask[..., :1])], axis=-1)
    rewards = scores[is_last].reshape(ranks.shape)
    means = []
    for r, rank in zip(rewards, ranks):
        i, j = np.nonzero(rank[:, None] < rank)
        if len(i):
            means.append(np.mean(np.logaddexp(r[i], r[j]) - r[i]))
    return (np.mean(means) if means else 0.0), rewards
