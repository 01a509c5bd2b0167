from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", X: list[list[float]], y: list[Any], x: list[float]) -> list[Any]:
    """Often each class has several rows, and `x` lies among them or just beside one."""
    if sampler.chance(0.5):
        y = sampler.shuffled([y[index % max(2, len(y) // 3)] for index in range(len(y))])
    if sampler.chance(0.5):
        start, end = sampler.choice(X), sampler.choice(X)
        share = sampler.choice([0, 0.1, 0.3, 0.5])
        x = [float(f"{a + share * (b - a):.12g}") for a, b in zip(start, end)]
    if sampler.chance(0.2):
        step = sampler.integer(1, 20) / 100_000
        x = [round(x[0] - step if x[0] > 0 else x[0] + step, 12), *x[1:]]
    return [X, y, x]
