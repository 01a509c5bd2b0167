import numpy as np


def norm(x, gain):
    return gain * x / np.sqrt(x @ x / len(x) + 0.01)


def softmax(z):
    e = np.exp(z - z.max())
    return e / e.sum()


def evaluate(weights, tokens, lengths, heads):
    w = weights
    width = len(w["gain"])
    d = width // heads
    logits, losses = [], []
    for row, length in zip(tokens, lengths):
        cache = [[] for _ in w["qkv"]]
        logits.append([])
        for t, token in enumerate(row):
            x = w["embedding"][token].copy()
            for j in range(width):
                x[j] += (np.cos if j % 2 else np.sin)(t / 100 ** (j // 2 * 2 / width))
            for i, past in enumerate(cache):
                q, k, v = (norm(x, w["gain_1"][i]) @ w["qkv"][i]).reshape(3, heads, d)
                past.append((k, v))
                keys, values = np.array(past).transpose(1, 2, 0, 3)
                mixed = [softmax(keys[h] @ q[h] / d**0.5) @ values[h] for h in range(heads)]
                x = x + np.concatenate(mixed) @ w["proj"][i]
                z = norm(x, w["gain_2"][i]) @ w["up"][i]
                x = x + (z * (1 + np.tanh(z / 2)) / 2) @ w["down"][i]
            logits[-1].append(w["embedding"] @ norm(x, w["gain"]))
            if t + 1 < length:
                losses.append(-np.log(softmax(logits[-1][-1])[row[t + 1]]))
    return np.array(logits), np.mean(losses)
