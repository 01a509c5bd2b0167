from typing import Any


def oracle(x: Any, y: Any, w: Any) -> Any:
    """Matrix products, a sentence at a time."""
    pairs = list(zip(x, y))
    dots = [(a @ b.T).diagonal() for a, b in pairs]
    return dots, sum(a.T @ b for a, b in pairs), [a @ w @ b.T for a, b in pairs]
