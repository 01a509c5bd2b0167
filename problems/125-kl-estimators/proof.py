from typing import Any

import numpy as np
from scipy.special import kl_div, softmax
from scipy.stats import entropy

SMALL_INPUTS = [[[[[10, -10]]], [[[-10, 10]]], [[0]]]]


def oracle(logits: Any, ref_logits: Any, tokens: Any) -> Any:
    """From the probabilities themselves. SciPy's kl_div(1, r) is r - 1 - log r."""
    p, q = softmax(logits, axis=-1), softmax(ref_logits, axis=-1)
    r = (q / p * np.eye(p.shape[-1])[tokens]).sum(axis=-1)
    return entropy(p, q, axis=-1), np.log(1 / r), np.square(np.log(r)) / 2, kl_div(1, r)
