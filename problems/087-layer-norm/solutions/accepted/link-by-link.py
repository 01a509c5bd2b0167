# The chain rule a link at a time, which rounds otherwise.
import numpy as np


def moments(x):
    mean = np.sum(x / x.shape[-1], -1, keepdims=True)
    return mean, np.sum((x - mean) ** 2 / x.shape[-1], -1, keepdims=True)


def layer_norm(x, gamma, beta, eps):
    mean, variance = moments(x)
    return (x - mean) * (gamma * (variance + eps) ** -0.5) + beta


def layer_norm_backward(x, gamma, eps, dy):
    n = x.shape[-1]
    mean, variance = moments(x)
    centred, inverse, dz = x - mean, (variance + eps) ** -0.5, dy * gamma
    dvariance = np.sum(dz * centred * -0.5 * inverse**3, -1, keepdims=True)
    dmean = np.sum(-dz * inverse - dvariance * 2 * centred / n, -1, keepdims=True)
    dx = dz * inverse + dvariance * 2 * centred / n + dmean / n
    return dx, np.einsum("btn,btn->n", dy, centred * inverse), np.einsum("btn->n", dy)
