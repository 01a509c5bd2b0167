import numpy as np


def standardise(x):
    return (x - x.mean(-1, keepdims=True)) * (x.var(-1, keepdims=True) + 1e-5) ** -0.5


def gpt(ids, weights, heads):
    time = ids.shape[1]
    x = weights["tokens"][ids]
    x += weights["positions"][np.arange(time)]
    for i in range(len(weights["qkv"])):
        parts = np.split(standardise(x) * weights["ln_1"][i] @ weights["qkv"][i], 3 * heads, -1)
        found = []
        for head in range(heads):
            q, k, v = parts[head::heads]
            powers = np.tril(np.exp(np.einsum("bid,bjd->bij", q, k) / q.shape[-1] ** 0.5))
            found.append(powers @ v / powers.sum(-1, keepdims=True))
        x += np.concatenate(found, -1) @ weights["proj"][i]
        z = standardise(x) * weights["ln_2"][i] @ weights["up"][i]
        x += 0.5 * z * (1 + np.tanh(0.7978846 * z * (1 + 0.044715 * z * z))) @ weights["down"][i]
    return np.einsum("btw,w,vw->btv", standardise(x), weights["ln_f"], weights["tokens"])
