import numpy as np


def next_token_loss(logits, labels):
    rows, times = np.nonzero(labels[:, 1:] >= 0)
    own = logits[rows, times, labels[rows, times + 1]]
    losses = np.zeros((len(labels), labels.shape[1] - 1), dtype=np.float32)
    losses[rows, times] = np.logaddexp.reduce(logits[rows, times], axis=-1) - own
    return (losses[rows, times].mean() if len(rows) else 0.0), losses
