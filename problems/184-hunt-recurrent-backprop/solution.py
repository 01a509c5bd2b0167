import numpy as np

Weights = dict[str, np.ndarray]

DECAYED = ("w_in", "w_rec", "w_out")


def active_steps(lengths: np.ndarray, time: int) -> np.ndarray:
    """Whether each sequence has a real token at each step, in the shape (time, batch, 1)."""
    return np.arange(time)[:, None, None] < lengths[:, None]


def run_sequences(weights: Weights, tokens: np.ndarray, active: np.ndarray) -> list[np.ndarray]:
    """The batch's state at the start, and after each step."""
    h = np.zeros((len(tokens), len(weights["bias"])))
    states = [h]
    for t, is_real in enumerate(active):
        x = weights["embedding"][tokens[:, t]]
        z = x @ weights["w_in"] + h @ weights["w_rec"] + weights["bias"]
        h = np.where(is_real, np.tanh(z), h)
        states.append(h)
    return states


def cross_entropy(logits: np.ndarray, labels: np.ndarray) -> tuple[float, np.ndarray]:
    """The mean loss, and its gradient for the logits."""
    log_probs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
    targets = np.eye(logits.shape[1])[labels]
    loss = -(targets * log_probs).sum(axis=1).mean()
    dlogits = (np.exp(log_probs) - targets) / len(labels)
    return loss, dlogits


def back_through_time(
    weights: Weights,
    tokens: np.ndarray,
    active: np.ndarray,
    states: list[np.ndarray],
    dh: np.ndarray,
) -> Weights:
    """The gradients of the recurrent part, given that of the last state."""
    grads = {name: np.zeros(value.shape) for name, value in weights.items()}
    for t in reversed(range(len(active))):
        x = weights["embedding"][tokens[:, t]]
        dz = dh * active[t] * (1 - states[t + 1] ** 2)

        grads["w_in"] += x.T @ dz
        grads["w_rec"] += states[t].T @ dz
        grads["bias"] += dz.sum(axis=0)
        np.add.at(grads["embedding"], tokens[:, t], dz @ weights["w_in"].T)

        dh_before = dz @ weights["w_rec"].T
        dh = np.where(active[t], dh_before, dh)
    return grads


def penalty(weights: Weights, decay: float) -> tuple[float, Weights]:
    """What weight decay adds to the loss, and to the gradients."""
    squares = sum((weights[name] ** 2).sum() for name in DECAYED)
    return decay / 2 * squares, {name: decay * weights[name] for name in DECAYED}


def loss_and_gradients(
    weights: Weights, tokens: np.ndarray, lengths: np.ndarray, labels: np.ndarray, decay: float
) -> tuple[float, Weights]:
    """Return the loss, and a dict of its gradients."""
    active = active_steps(lengths, tokens.shape[1])
    states = run_sequences(weights, tokens, active)
    last = states[-1]
    loss, dlogits = cross_entropy(last @ weights["w_out"], labels)

    grads = back_through_time(weights, tokens, active, states, dlogits @ weights["w_out"].T)
    grads["w_out"] = last.T @ dlogits

    extra_loss, extra_grads = penalty(weights, decay)
    for name, extra in extra_grads.items():
        grads[name] += extra
    return loss + extra_loss, grads
