import random

import numpy as np


def stratified_splits(y, test_size, repeats):
    groups = [np.flatnonzero(y == label).tolist() for label in set(y.tolist())]
    shares = [test_size / len(y) * len(group) for group in groups]
    places = [int(share) for share in shares]
    for c in np.argsort(np.subtract(places, shares))[: test_size - sum(places)]:
        places[c] += 1
    out = np.zeros((repeats, len(y)), bool)
    for split in out:
        split[[row for group, n in zip(groups, places) for row in random.sample(group, n)]] = True
    return out
