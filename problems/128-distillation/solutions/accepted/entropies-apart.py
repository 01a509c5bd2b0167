import numpy as np


def distillation_loss(student, teacher, labels, temperature, alpha):
    n, inverse = len(student), 1 / temperature
    logp, logq, logs = (
        z - np.logaddexp.reduce(z, axis=1, keepdims=True)
        for z in (teacher * inverse, student * inverse, student)
    )
    p = np.exp(logp)
    divergence = (np.sum(p * logp) - np.sum(p * logq)) / n
    loss = alpha * temperature**2 * divergence - (1 - alpha) * logs[np.arange(n), labels].mean()
    grad = alpha * temperature * (np.exp(logq) - p) + (1 - alpha) * np.exp(logs)
    grad[np.arange(n), labels] -= 1 - alpha
    return loss, grad / n
