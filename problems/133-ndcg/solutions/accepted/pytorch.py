import torch


def ndcg(relevance, scores, k):
    k = min(k, scores.shape[1])
    gains = 2.0**relevance - 1
    discounts = 1 / torch.log2(torch.arange(k) + 2)
    actual = gains.gather(1, scores.topk(k).indices) @ discounts
    ideal = gains.topk(k).values @ discounts
    return torch.where(ideal > 0, actual / ideal, 0)
