import numpy as np


def softmax(z):
    e = np.exp(z - z.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)


def kl_estimates(logits, ref_logits, tokens):
    p, q = softmax(logits), softmax(ref_logits)
    b, t = np.indices(tokens.shape)
    r = q[b, t, tokens] / p[b, t, tokens]
    return np.sum(p * np.log(p / q), -1), -np.log(r), 0.5 * np.log(r) ** 2, r - 1 - np.log(r)
