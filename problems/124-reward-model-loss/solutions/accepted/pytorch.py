import torch
import torch.nn.functional as F


def reward_loss(scores, mask, ranks):
    last = (mask * torch.arange(mask.shape[-1])).argmax(dim=-1, keepdim=True)
    rewards = scores.gather(-1, last).squeeze(-1)
    losses = -F.logsigmoid(rewards.unsqueeze(2) - rewards.unsqueeze(1))
    better = ranks.unsqueeze(2) < ranks.unsqueeze(1)
    pairs = better.sum(dim=(1, 2))
    by_prompt = (losses * better).sum(dim=(1, 2)) / pairs.clamp(min=1)
    return by_prompt.sum() / pairs.count_nonzero().clamp(min=1), rewards
