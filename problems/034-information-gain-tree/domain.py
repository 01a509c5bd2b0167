from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", X: list[list[str]], y: list[Any]) -> list[Any]:
    """Often the labels follow some of the features, so that large trees have clear winners."""
    if sampler.chance(0.5):
        features = sampler.shuffled(range(len(X[0])))[: sampler.integer(1, 3)]
        keys = [tuple(row[f] for f in features) for row in X]
        usual = dict(zip(keys, y))
        y = [usual[key] if sampler.chance(0.9) else label for key, label in zip(keys, y)]
    return [X, y]
