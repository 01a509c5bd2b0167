import torch


def ppo_loss(logps, old_logps, advantages, mask, clip):
    ratio = (logps - old_logps).exp()
    plain = ratio * advantages
    clipped = ratio.clamp(1 - clip, 1 + clip) * advantages
    held = clipped < plain
    loss = -torch.minimum(plain, clipped)[mask].mean()
    dlogps = -plain.masked_fill(held | ~mask, 0) / mask.sum()
    return loss, dlogps, held[mask].float().mean()
