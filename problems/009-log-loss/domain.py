from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", y_true: list[int], probs: list[float]) -> list[Any]:
    """Some probabilities lie around the lower clip."""
    if sampler.chance(0.2):
        tiny = float(f"{sampler.integer(1, 9)}e{sampler.integer(-18, -10)}")
        probs[sampler.integer(0, len(probs) - 1)] = tiny
    # Rounding decides the cost of a 1 for a label of 0, so only cases with a waiver hold that.
    return [y_true, [min(p, 0.999999) if y == 0 else p for y, p in zip(y_true, probs)]]
