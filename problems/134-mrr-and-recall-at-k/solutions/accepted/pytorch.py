import torch


def retrieval_scores(retrieved, relevant, k):
    answerable = relevant.any(1)
    retrieved, relevant = retrieved[answerable], relevant[answerable]
    hits = relevant.gather(1, retrieved)
    places = torch.arange(1, hits.shape[1] + 1)
    return (hits / places).amax(1).mean(), (hits[:, :k].sum(1) / relevant.sum(1)).mean()
