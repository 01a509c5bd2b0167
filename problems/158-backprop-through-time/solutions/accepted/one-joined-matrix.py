import numpy as np


def rnn_forward(x, h0, w_x, w_h, b):
    h = np.zeros((*x.shape[:2], len(b)), x.dtype)
    for t in range(x.shape[1]):
        h[:, t] = np.tanh(
            np.hstack([x[:, t], h[:, t - 1] if t else h0]) @ np.vstack([w_x, w_h]) + b
        )
    return h


def rnn_backward(x, h0, w_x, w_h, h, dh):
    n, w = len(w_x), np.vstack([w_x, w_h])
    dx, dw, db, carry = np.zeros_like(x), np.zeros_like(w), 0, 0
    for t in range(x.shape[1] - 1, -1, -1):
        dz = (1 - h[:, t]) * (1 + h[:, t]) * (carry + dh[:, t])
        dw += np.hstack([x[:, t], h[:, t - 1] if t else h0]).T @ dz
        db += dz.sum(0)
        dx[:, t], carry = np.hsplit(dz @ w.T, [n])
    return dx, carry, dw[:n], dw[n:], db
