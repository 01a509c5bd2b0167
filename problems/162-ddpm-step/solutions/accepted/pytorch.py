import torch
import torch.nn.functional as F


def at(schedule, t):
    return schedule[t].view(-1, 1, 1, 1)


def add_noise(x, noise, t, betas):
    alpha_bar = at(torch.cumprod(1 - betas, 0), t)
    return alpha_bar.sqrt() * x + (1 - alpha_bar).sqrt() * noise


def ddpm_step(x, predicted, noise, t, betas):
    alpha_bars = torch.cumprod(1 - betas, 0)
    beta, alpha_bar = at(betas, t), at(alpha_bars, t)
    alpha_bar_before = at(F.pad(alpha_bars, (1, 0), value=1), t)
    mean = (x - beta / (1 - alpha_bar).sqrt() * predicted) / (1 - beta).sqrt()
    variance = (1 - alpha_bar_before) / (1 - alpha_bar) * beta
    return mean + variance.sqrt() * noise
