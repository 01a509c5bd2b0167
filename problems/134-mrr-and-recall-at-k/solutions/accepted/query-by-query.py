import numpy as np


def retrieval_scores(retrieved, relevant, k):
    scores = []
    for listed, is_relevant in zip(retrieved, relevant):
        if is_relevant.any():
            hits = np.flatnonzero(is_relevant[listed])
            reciprocal = 1 / (hits[0] + 1) if len(hits) else 0
            scores.append((reciprocal, np.sum(hits < k) / is_relevant.sum()))
    return tuple(np.mean(scores, axis=0))
