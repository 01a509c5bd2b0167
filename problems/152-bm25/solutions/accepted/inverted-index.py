import numpy as np


def bm25(queries, counts, k1, b):
    scores = np.zeros((len(queries), len(counts)))
    relative = counts.sum(1) * len(counts) / counts.sum()
    for word, column in enumerate(counts.T):
        having = np.flatnonzero(column)
        idf = np.log((len(counts) + 1) / (len(having) + 0.5))
        for d in having:
            gain = column[d] * (k1 + 1) / (column[d] + k1 * (1 - b) + k1 * b * relative[d])
            scores[:, d] += queries[:, word] * idf * gain
    return scores
