import numpy as np


def one_hot(labels, classes):
    return np.eye(classes + 1, dtype=int)[labels][:, :, :classes]
