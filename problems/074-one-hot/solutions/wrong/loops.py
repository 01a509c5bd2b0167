# The answers are right, but it loops over the classes.
import numpy as np


def one_hot(labels, classes):
    return np.stack([labels == c for c in range(classes)], axis=-1)
