import numpy as np


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


def distillation_loss(
    student: np.ndarray, teacher: np.ndarray, labels: np.ndarray, temperature: float, alpha: float
) -> tuple[float, np.ndarray]:
    """Return the mean loss, and its gradient for the student's logits."""
    logp, logq = log_softmax(teacher / temperature), log_softmax(student / temperature)
    soft = temperature**2 * (np.exp(logp) * (logp - logq)).sum(axis=1)
    dsoft = temperature * (np.exp(logq) - np.exp(logp))

    plain = log_softmax(student)
    is_label = np.arange(student.shape[1]) == labels[:, None]
    hard = -plain[is_label]
    dhard = np.exp(plain) - is_label

    loss = (alpha * soft + (1 - alpha) * hard).mean()
    return loss, (alpha * dsoft + (1 - alpha) * dhard) / len(student)
