import math


def sigmoid(z: float) -> float:
    """Return the sigmoid of z, a number from 0 to 1."""
    # Two forms of one fraction, each used where its exponent is not positive.
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    odds = math.exp(z)
    return odds / (1 + odds)
