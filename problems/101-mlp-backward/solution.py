import numpy as np

Arrays = list[np.ndarray]


def mlp_backward(
    x: np.ndarray, targets: np.ndarray, weights: Arrays, biases: Arrays
) -> tuple[float, Arrays, Arrays]:
    """Return the mean loss, each weight's gradient, and each bias's gradient."""
    inputs = [x]
    for weight, bias in zip(weights[:-1], biases):
        inputs.append(np.maximum(inputs[-1] @ weight.T + bias, 0))
    logits = inputs[-1] @ weights[-1].T + biases[-1]

    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    is_target = targets[:, None] == np.arange(logits.shape[1])
    loss = -log_probs[is_target].mean()

    dz = (np.exp(log_probs) - is_target) / len(x)
    dweights, dbiases = [], []
    for h, weight in zip(reversed(inputs), reversed(weights)):
        dweights.append(dz.T @ h)
        dbiases.append(dz.sum(axis=0))
        dz = (dz @ weight) * (h > 0)
    return loss, dweights[::-1], dbiases[::-1]
