import torch


def grpo_loss(rewards, logps, old_logps, ref_logps, mask, clip, beta):
    spread, mean = torch.std_mean(rewards, dim=-1, keepdim=True)
    advantages = (rewards - mean) / spread.masked_fill(spread == 0, 1)

    shared = advantages.unsqueeze(-1)
    ratio = (logps - old_logps).exp()
    gain = torch.minimum(ratio * shared, ratio.clamp(1 - clip, 1 + clip) * shared)
    gap = ref_logps - logps
    losses = beta * (gap.exp() - gap - 1) - gain
    return ((losses * mask).sum(dim=-1) / mask.sum(dim=-1)).mean(), advantages
