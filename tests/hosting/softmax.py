"""The problem that tests and benchmarks of a whole site submit to."""

PROBLEM = "softmax"
RIGHT = """\
import numpy as np

def softmax(logits):
    z = np.asarray(logits, dtype=float)
    weights = np.exp(z - z.max())
    return weights / weights.sum()
"""
# It passes the examples, so it gets both a diagnosis and a counterexample.
WRONG = RIGHT.replace("z.max()", "max(z.max(), 0)")
# No small edit mends it, so its explain takes all the time that it may.
BEYOND_REPAIR = """\
import numpy as np

def softmax(logits):
    z = np.asarray(logits, dtype=float)
    spread = z.max() - z.min() + 1
    scaled = (z - z.mean()) / spread
    weights = np.tanh(scaled) ** 2 + np.abs(scaled) + 0.5
    shares = weights / (weights.sum() + len(z))
    return shares + (1 - shares.sum()) / len(z)
"""
