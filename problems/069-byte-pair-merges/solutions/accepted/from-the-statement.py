import itertools

import numpy as np


def merge(tokens, pair):
    result, i = [], 0
    while i < len(tokens):
        step = 2 if tuple(tokens[i : i + 2]) == pair else 1
        result.append("".join(tokens[i : i + step]))
        i += step
    return result


def byte_pair_merges(word_counts, n_merges):
    tokens = {word: list(word) for word in word_counts}
    merges = []
    for _ in range(n_merges):
        pairs = [pair for parts in tokens.values() for pair in itertools.pairwise(parts)]
        if not pairs:
            break
        weights = np.repeat(list(word_counts.values()), [len(t) - 1 for t in tokens.values()])
        distinct, codes = np.unique(pairs, axis=0, return_inverse=True)
        best = tuple(distinct[np.bincount(codes.ravel(), weights).argmax()].tolist())
        merges.append(best)
        tokens = {word: merge(parts, best) for word, parts in tokens.items()}
    return merges, tokens
