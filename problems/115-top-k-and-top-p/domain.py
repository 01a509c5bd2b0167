import math
from itertools import accumulate
from typing import Any

Rows = list[list[float]]


def is_close_call(logits: Rows, temperature: float, k: int, p: float) -> bool:
    if temperature == 0 or p == 1:
        return False
    for row in logits:
        best = sorted(row, reverse=True)[:k]
        totals = list(accumulate(math.exp((logit - best[0]) / temperature) for logit in best))
        if any(abs(total / totals[-1] - p) < 0.001 for total in totals):
            return True
    return False


def adjust(sampler: object, logits: Rows, temperature: float, k: int, p: float) -> list[Any]:
    temperature = 0.7 if 0 < temperature < 0.1 else temperature
    while is_close_call(logits, temperature, k, p):
        p = min(1, round(p + 0.03, 3))
    return [logits, temperature, k, p]


def objection(logits: Rows, temperature: float, k: int, p: float) -> str | None:
    if 0 < temperature < 0.1:
        return "The temperature must be 0, or at least 0.1."
    if is_close_call(logits, temperature, k, p):
        return "A running total is within 0.001 of p, so rounding could decide what is kept."
    return None
