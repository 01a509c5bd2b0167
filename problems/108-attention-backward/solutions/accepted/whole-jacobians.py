import numpy as np


def attention_backward(q, k, v, mask, dy):
    dq, dk, dv = (np.zeros_like(each) for each in (q, k, v))
    scale = q.shape[2] ** -0.5
    for b, i in np.ndindex(q.shape[:2]):
        p = np.exp(k[b] @ (q[b, i] * scale)) * mask[b, i]
        p /= p.sum()
        ds = (np.diag(p) - np.outer(p, p)) @ v[b] @ dy[b, i] * scale
        dq[b, i] = ds @ k[b]
        dk[b] += np.outer(ds, q[b, i])
        dv[b] += np.outer(p, dy[b, i])
    return dq, dk, dv
