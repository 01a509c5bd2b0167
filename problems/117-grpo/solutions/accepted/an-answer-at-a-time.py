import numpy as np


def grpo_loss(rewards, logps, old_logps, ref_logps, mask, clip, beta):
    advantages, total = np.zeros_like(rewards), 0
    for i, group in enumerate(rewards):
        if group.max() > group.min():
            advantages[i] = (group - group.mean()) / np.sqrt(group.var(ddof=1))
        for j, a in enumerate(advantages[i]):
            new, old, ref = (np.exp(x[i, j, mask[i, j]]) for x in (logps, old_logps, ref_logps))
            policy = np.maximum(-a * new / old, -a * np.clip(new / old, 1 - clip, 1 + clip))
            total += policy.mean() + beta * (ref / new - np.log(ref / new) - 1).mean()
    return total / rewards.size, advantages
