from typing import Any

import numpy as np


def oracle(x: Any, predicted: Any, noise: Any, t: Any, betas: Any) -> dict[str, Any]:
    """Follows the chain a step at a time, and goes back by conditioning a normal distribution."""
    noisy, previous = np.zeros(x.shape), np.zeros(x.shape)
    for i, step in enumerate(t):
        scales, variances = [1.0], [0.0]
        for beta in betas[: step + 1]:
            scales.append(scales[-1] * (1 - beta) ** 0.5)
            variances.append(variances[-1] * (1 - beta) + beta)
        noisy[i] = scales[-1] * x[i] + variances[-1] ** 0.5 * noise[i]

        clean = (x[i] - variances[-1] ** 0.5 * predicted[i]) / scales[-1]
        covariance = variances[-2] * (1 - betas[step]) ** 0.5
        gain = covariance / variances[-1]
        mean = scales[-2] * clean + gain * (x[i] - scales[-1] * clean)
        previous[i] = mean + (variances[-2] - gain * covariance) ** 0.5 * noise[i]
    return {"noisy": noisy, "previous": previous}
