import numpy as np

rng = np.random.default_rng()


def one_row(draft, q, p):
    for i, x in enumerate(draft):
        if rng.random() * q[i, x] >= p[i, x]:
            left = np.maximum(p[i] - q[i], 0)
            return i, rng.choice(len(left), p=left / left.sum())
    return len(draft), rng.choice(p.shape[1], p=p[-1])


def speculate(draft, q, p):
    accepted, token = zip(*map(one_row, draft, q, p))
    return list(accepted), list(token)
