import numpy as np


def standardise(X, epsilon):
    s = np.sqrt(X.var(axis=0) + epsilon)
    return (X - X.mean(axis=0)) / s, s


def batch_norm_forward(X, gamma, beta, epsilon):
    return gamma * standardise(X, epsilon)[0] + beta


def batch_norm_backward(X, gamma, epsilon, dY):
    Z, s = standardise(X, epsilon)
    dgamma, dbeta = (dY * Z).sum(axis=0), dY.sum(axis=0)
    dX = gamma / s * (dY - dbeta / len(X) - Z * dgamma / len(X))
    return dX, dgamma, dbeta
