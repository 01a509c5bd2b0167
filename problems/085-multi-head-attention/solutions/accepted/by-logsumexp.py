# Scaling q and k first, and logsumexp, both round large scores otherwise.
import torch


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal):
    _, time, width = x.shape
    q, k, v = (torch.einsum("btw,whd->bhtd", x, w.view(width, heads, -1)) for w in (w_q, w_k, w_v))
    root = (width / heads) ** 0.25
    scores = torch.einsum("bhid,bhjd->bhij", q / root, k / root)
    if causal:
        scores = scores - 1e4 * torch.ones(time, time).triu(1)
    weights = (scores - scores.logsumexp(-1, keepdim=True)).exp()
    return torch.einsum("bhij,bhjd,hdw->biw", weights, v, w_o.view(heads, -1, width))
