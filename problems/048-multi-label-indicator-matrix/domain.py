from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", label_lists: list[list[Any]], predicted: list[list[int]], names: list[Any]
) -> list[Any]:
    """Sometimes there are many classes."""
    if sampler.chance(0.2):
        kind = sampler.choice([int, str])
        label_lists = [[kind(sampler.integer(-20, 40)) for _ in labels] for labels in label_lists]
    return [label_lists, predicted, names]
