import torch
import torch.nn.functional as F


def reinforce(logits, actions, rewards, baselines, lengths, gamma):
    episodes, time, choices = logits.shape
    is_real = torch.arange(time) < lengths[:, None]
    returns = rewards * is_real
    for t in reversed(range(time - 1)):
        returns[:, t] += gamma * returns[:, t + 1]
    weights = ((returns - baselines) * is_real)[..., None] / episodes

    log_probs, taken = logits.log_softmax(-1), F.one_hot(actions, choices)
    return -(weights * taken * log_probs).sum(), weights * (log_probs.exp() - taken)
