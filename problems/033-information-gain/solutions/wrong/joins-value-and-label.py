# Mistake: keys the joint counts by concatenated strings. Fails on: values [1,11], labels
# [11,1].
from collections import Counter

import numpy as np


def entropy(items):
    counts = np.array(list(Counter(items).values()))
    p = counts / counts.sum()
    return float(-(p * np.log2(p)).sum())


def information_gain(values, labels):
    return max(
        0.0, entropy(values) + entropy(labels) - entropy(f"{v}{c}" for v, c in zip(values, labels))
    )
