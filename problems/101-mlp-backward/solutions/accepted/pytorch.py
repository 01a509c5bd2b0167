import torch
import torch.nn.functional as F


def mlp_backward(x, targets, weights, biases):
    inputs = [x]
    for weight, bias in zip(weights[:-1], biases):
        inputs.append(torch.relu(inputs[-1] @ weight.T + bias))
    logits = inputs[-1] @ weights[-1].T + biases[-1]

    dz = (logits.softmax(1) - F.one_hot(targets, logits.shape[1])) / len(x)
    dweights, dbiases = [], []
    for h, weight in zip(reversed(inputs), reversed(weights)):
        dweights.append(dz.T @ h)
        dbiases.append(dz.sum(0))
        dz = (dz @ weight) * (h > 0)
    return F.cross_entropy(logits, targets), dweights[::-1], dbiases[::-1]
