from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", X: list[list[float]], models: list[list[Any]]) -> list[Any]:
    """Some classes tie with another on every row, or very nearly."""
    if sampler.chance(0.3):
        w, b = sampler.choice(models)
        gap = sampler.choice([0, 0, 1e-4, 1e-7, 1e-10])
        rival = [list(w), round(b - gap if b > 0 else b + gap, 12) if gap else b]
        models = sampler.shuffled([rival, *models[:11]])
    return [X, models]
