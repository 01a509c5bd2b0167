import numpy as np


def encode(text, merges):
    ranks = {tuple(pair): rank for rank, pair in enumerate(merges)}
    first, *others = text.split(" ")
    tokens = []
    for piece in [first] + [" " + word for word in others]:
        ids = list(bytes(piece, "utf-8"))
        while len(ids) > 1:
            found = [ranks.get((ids[i], ids[i + 1]), np.inf) for i in range(len(ids) - 1)]
            at = np.argmin(found)
            if found[at] == np.inf:
                break
            ids[at : at + 2] = [256 + found[at]]
        tokens.extend(ids)
    return tokens
