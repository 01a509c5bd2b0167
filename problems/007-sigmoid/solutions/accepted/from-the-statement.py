import numpy as np


def sigmoid(z):
    return float(np.exp(-np.logaddexp(0.0, -float(z))))
