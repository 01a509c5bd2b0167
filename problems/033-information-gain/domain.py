from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", values: list[Any], labels: list[Any]) -> list[Any]:
    """Some lists have many different items, and some labels mostly follow the values."""

    def varied(items: list[Any]) -> list[Any]:
        kind, reach = sampler.choice([int, str]), sampler.size(1, 60)
        return [kind(sampler.integer(-reach, reach)) for _ in items]

    values, labels = (varied(items) if sampler.chance(0.3) else items for items in (values, labels))
    if sampler.chance(0.3):
        usual = dict(zip(values, labels))
        labels = [usual[v] if sampler.chance(0.8) else label for v, label in zip(values, labels)]
    return [values, labels]
