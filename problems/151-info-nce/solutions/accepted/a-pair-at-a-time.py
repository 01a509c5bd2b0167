import numpy as np


def info_nce(queries, documents, temperature, symmetric):
    if symmetric:
        forward = info_nce(queries, documents, temperature, False)
        return (forward + info_nce(documents, queries, temperature, False)) / 2
    total = 0
    for i, query in enumerate(queries):
        lengths = np.sqrt((documents**2).sum(1) * (query**2).sum())
        logits = documents @ query / (lengths * temperature + 1e-12)
        total += np.logaddexp.reduce(logits) - logits[i]
    return total / len(queries)
