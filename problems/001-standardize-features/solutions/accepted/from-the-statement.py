import numpy as np


def standardize(train, test):
    train = np.array(train, dtype=float)
    test = np.array(test, dtype=float)
    mean = train.mean(axis=0)
    std = train.std(axis=0)
    std[std == 0] = 1
    return ((train - mean) / std).tolist(), ((test - mean) / std).tolist()
