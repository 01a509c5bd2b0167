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
