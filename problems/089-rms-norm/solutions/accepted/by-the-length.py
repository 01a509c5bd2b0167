import numpy as np


def rms_norm(x, gamma, eps):
    rms = np.linalg.norm(x, axis=2) / x.shape[2] ** 0.5
    return x / np.hypot(rms, eps**0.5)[:, :, None] * gamma
