import math


def adam(
    params: list[float],
    gradients: list[list[float]],
    learning_rate: float,
    beta1: float,
    beta2: float,
    epsilon: float,
) -> tuple[list[float], list[float], list[float]]:
    """Return the parameters, m and v after one step for each row of gradients."""
    w = list(params)
    m = [0.0] * len(w)
    v = [0.0] * len(w)
    for t, gradient in enumerate(gradients, start=1):
        for j, g in enumerate(gradient):
            m[j] = beta1 * m[j] + (1 - beta1) * g
            v[j] = beta2 * v[j] + (1 - beta2) * g**2
            m_hat = m[j] / (1 - beta1**t)
            v_hat = v[j] / (1 - beta2**t)
            w[j] -= learning_rate * m_hat / (math.sqrt(v_hat) + epsilon)
    return w, m, v
