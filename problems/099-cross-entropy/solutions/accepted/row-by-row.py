import numpy as np


def cross_entropy(logits, targets):
    loss, gradients = 0, []
    for row, target in zip(logits, targets):
        normaliser = row.max() + np.log(np.sum(np.exp(row - row.max())))
        loss += (normaliser - row[target]) / len(logits)
        gradients.append((np.exp(row - normaliser) - np.eye(len(row))[target]) / len(logits))
    return loss, np.stack(gradients)
