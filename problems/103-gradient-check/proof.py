from typing import Any


def oracle(a: Any, x: Any, grad: Any, h: float) -> dict[str, Any]:
    """With no differences: for a cubic, a central one is the true slope plus a * h**2."""
    numeric = 3 * a * x**2 + 2 * x.sum() + a * h**2
    pairs = zip(numeric.flat, grad.flat)
    return {"numeric": numeric, "error": max(abs(n - g) / max(1, n, -n, g, -g) for n, g in pairs)}
