import numpy as np


def log_total(x):
    top = x.max(axis=1, keepdims=True)
    return top + np.log(np.exp(x - top).sum(axis=1, keepdims=True))


def distillation_loss(student, teacher, labels, temperature, alpha):
    """The raw logits are subtracted first, so large terms cancel where the reference has none."""
    s, t = student * (1 / temperature), teacher * (1 / temperature)
    p, q = np.exp(t - log_total(t)), np.exp(s - log_total(s))
    kl = (p * (t - s)).sum(axis=1) - log_total(t)[:, 0] + log_total(s)[:, 0]
    one_hot = np.eye(student.shape[1], dtype=np.float32)[labels]
    hard = log_total(student).mean() - (student * one_hot).sum() / len(student)
    loss = alpha * temperature**2 * kl.mean() + (1 - alpha) * hard
    dhard = np.exp(student - log_total(student)) - one_hot
    return loss, (alpha * temperature * (q - p) + (1 - alpha) * dhard) / len(student)
