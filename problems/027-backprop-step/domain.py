import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", x: list[float], y: int, params: None, lr: float) -> list[Any]:
    """Large hidden values often get small output weights, so that the sigmoid matters."""
    number, units = sampler.numbers(-1000, 1000), range(sampler.sizes["units"])
    W1 = [[number() for _ in units] for _ in x]
    b1, W2, b2 = [number() for _ in units], [number() for _ in units], number()
    sums = [math.fsum([b, *(v * w for v, w in zip(x, unit))]) for unit, b in zip(zip(*W1), b1)]
    largest = max(abs(max(0, s) * w) for s, w in zip(sums, W2))
    if largest > 20 and sampler.chance(0.5):
        W2, b2 = [float(f"{3 * w / largest:.2g}") for w in W2], sampler.integer(-4, 4) / 2
    return [x, y, {"W1": W1, "b1": b1, "W2": W2, "b2": b2}, lr]


def has_shape(value: Any, *shape: int) -> bool:
    if not shape:
        return isinstance(value, (int, float))
    fits = isinstance(value, list) and len(value) == shape[0]
    return fits and all(has_shape(item, *shape[1:]) for item in value)


def objection(x: list[float], y: int, params: Any, lr: float) -> str | None:
    if not isinstance(params, dict) or set(params) != {"W1", "b1", "W2", "b2"}:
        return 'params should be a dict with the keys "W1", "b1", "W2" and "b2".'
    units = len(params["b1"]) if isinstance(params["b1"], list) else 0
    if not (has_shape(params["b1"], units) and has_shape(params["W2"], units)):
        return "b1 and W2 should be flat lists, with one number for each hidden unit."
    if not has_shape(params["W1"], len(x), units):
        return "W1 should have a row for each input, and a column for each hidden unit."
    return None if has_shape(params["b2"]) else "b2 should be a single number."


def sizes(x: list[float], y: int, params: dict[str, Any], lr: float) -> dict[str, int]:
    return {"units": len(params["b1"])}
