import numpy as np


def entropy(labels):
    p = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(p * np.log2(p))


def information_gain(values, labels):
    values, labels = np.array(values), np.array(labels)
    masks = [values == value for value in np.unique(values)]
    remainder = sum(mask.mean() * entropy(labels[mask]) for mask in masks)
    return float(entropy(labels) - remainder)
