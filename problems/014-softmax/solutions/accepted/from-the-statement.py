import numpy as np


def softmax(logits):
    z = np.array(logits, dtype=float)
    e = np.exp(z - z.max())
    return (e / e.sum()).tolist()
