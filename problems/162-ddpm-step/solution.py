import numpy as np


def at(schedule: np.ndarray, t: np.ndarray) -> np.ndarray:
    return schedule[t][:, None, None, None]


def add_noise(x: np.ndarray, noise: np.ndarray, t: np.ndarray, betas: np.ndarray) -> np.ndarray:
    """Return the clean images x as they are after step t."""
    signal = at(np.cumprod(1 - betas), t)
    return np.sqrt(signal) * x + np.sqrt(1 - signal) * noise


def ddpm_step(
    x: np.ndarray, predicted: np.ndarray, noise: np.ndarray, t: np.ndarray, betas: np.ndarray
) -> np.ndarray:
    """Return the noisy images x with step t undone."""
    alpha_bars = np.cumprod(1 - betas)
    earlier = np.insert(alpha_bars, 0, 1)
    beta, alpha_bar, alpha_bar_before = at(betas, t), at(alpha_bars, t), at(earlier, t)
    mean = (x - beta / np.sqrt(1 - alpha_bar) * predicted) / np.sqrt(1 - beta)
    variance = (1 - alpha_bar_before) / (1 - alpha_bar) * beta
    return mean + np.sqrt(variance) * noise
