import numpy as np


def loss_and_gradients(weights, tokens, lengths, labels, decay):
    E, U, W, b, V = (weights[k] for k in ("embedding", "w_in", "w_rec", "bias", "w_out"))
    g = {k: decay * v if k.startswith("w_") else np.zeros_like(v) for k, v in weights.items()}
    loss = decay * (np.sum(U * U) + np.sum(W * W) + np.sum(V * V)) / 2
    n = len(tokens)
    for row, length, label in zip(tokens, lengths, labels):
        hs = [np.zeros_like(b)]
        for token in row[:length]:
            hs.append(np.tanh(E[token] @ U + hs[-1] @ W + b))
        p = np.exp(hs[-1] @ V)
        p /= p.sum()
        loss -= np.log(p[label]) / n
        p[label] -= 1
        g["w_out"] += np.outer(hs[-1], p) / n
        dh = V @ p / n
        for t in range(length - 1, -1, -1):
            dz = dh * (1 - hs[t + 1] * hs[t + 1])
            g["embedding"][row[t]] += U @ dz
            g["w_in"] += np.outer(E[row[t]], dz)
            g["w_rec"] += np.outer(hs[t], dz)
            g["bias"] += dz
            dh = W @ dz
    return loss, g
