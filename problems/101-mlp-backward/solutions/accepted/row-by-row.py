import numpy as np


def mlp_backward(x, targets, weights, biases):
    loss, n = 0, len(x)
    dweights = [np.zeros_like(w) for w in weights]
    dbiases = [np.zeros_like(b) for b in biases]
    for row, target in zip(x, targets):
        activations, zs = [row], []
        for w, b in zip(weights, biases):
            zs.append(b + (w * activations[-1]).sum(1))
            activations.append(zs[-1].clip(0))
        normaliser = np.logaddexp.reduce(zs[-1])
        loss += (normaliser - zs[-1][target]) / n
        delta = np.exp(zs[-1] - normaliser)
        delta[target] -= 1
        for i in range(len(weights) - 1, -1, -1):
            dweights[i] += np.outer(delta, activations[i]) / n
            dbiases[i] += delta / n
            if i:
                delta = np.where(zs[i - 1] > 0, weights[i].T @ delta, 0)
    return loss, dweights, dbiases
