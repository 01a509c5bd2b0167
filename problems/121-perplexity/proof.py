from decimal import Decimal
from math import prod
from typing import Any

SMALL_INPUTS = [[[[-15] * 8], [[True] * 8], [20]]]


def inverse_mean(probabilities: list[Decimal]) -> float:
    return float(prod(probabilities) ** (Decimal(-1) / len(probabilities)))


def oracle(logps: Any, mask: Any, n_bytes: Any) -> Any:
    """The product itself, in decimals that can't underflow."""
    texts = [[Decimal(logp).exp() for logp in row[real]] for row, real in zip(logps, mask)]
    tokens = [p for text in texts for p in text]
    bits = -Decimal(prod(tokens)).log10() / Decimal(2).log10()
    return list(map(inverse_mean, texts)), inverse_mean(tokens), float(bits) / n_bytes.sum()
