import torch


def learning_rates(t, peak, floor, warmup, total):
    rising = peak * t / max(warmup, 1)
    progress = ((t - warmup) / (total - warmup)).clamp(max=1)
    falling = floor + (peak - floor) * (1 + torch.cos(torch.pi * progress)) / 2
    return torch.where(t < warmup, rising, falling)
