import numpy as np


def ppo_loss(logps, old_logps, advantages, mask, clip):
    n, loss, held = mask.sum(), 0, 0
    dlogps = np.zeros_like(logps)
    for at in zip(*np.nonzero(mask)):
        ratio, a = np.exp(logps[at]) / np.exp(old_logps[at]), advantages[at]
        if (a > 0 and ratio > 1 + clip) or (a < 0 and ratio < 1 - clip):
            loss -= a + clip * abs(a)
            held += 1
        else:
            loss -= ratio * a
            dlogps[at] = -ratio * a / n
    return loss / n, dlogps, held / n
