import torch.nn.functional as F


def norm(x, gain):
    return F.layer_norm(x, gain.shape, gain)


def attention(qkv, heads):
    q, k, v = qkv.unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4)
    return F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2)


def gpt(ids, weights, heads):
    x = weights["tokens"][ids] + weights["positions"][: ids.shape[1]]
    stacks = (weights[name] for name in ("ln_1", "qkv", "proj", "ln_2", "up", "down"))
    for ln_1, qkv, proj, ln_2, up, down in zip(*stacks):
        x = x + attention(norm(x, ln_1) @ qkv, heads) @ proj
        x = x + F.gelu(norm(x, ln_2) @ up, approximate="tanh") @ down
    return norm(x, weights["ln_f"]) @ weights["tokens"].T
