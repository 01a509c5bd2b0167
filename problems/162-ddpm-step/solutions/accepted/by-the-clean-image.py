import numpy as np


def add_noise(x, noise, t, betas):
    bars = np.exp(np.cumsum(np.log1p(-betas)))[t]
    return (bars**0.5 * x.T + (1 - bars) ** 0.5 * noise.T).T


def ddpm_step(x, predicted, noise, t, betas):
    previous = np.empty_like(x)
    for i, step in enumerate(t):
        beta, before = betas[step], np.prod(1 - betas[:step])
        bar = before * (1 - beta)
        clean = (x[i] - (1 - bar) ** 0.5 * predicted[i]) / bar**0.5
        mean = (before**0.5 * beta * clean + (1 - beta) ** 0.5 * (1 - before) * x[i]) / (1 - bar)
        previous[i] = mean + (beta * (1 - before) / (1 - bar)) ** 0.5 * noise[i]
    return previous
