import math


def softmax(logits: list[float]) -> list[float]:
    """Return the probability for each logit, in the same order."""
    # The shift cancels in the division, and keeps every exponent at or below 0.
    largest = max(logits)
    weights = [math.exp(z - largest) for z in logits]
    total = sum(weights)
    return [weight / total for weight in weights]
