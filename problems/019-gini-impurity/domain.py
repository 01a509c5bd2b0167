import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

MOST_LABELS = 200
WORDS = ["a", "A", "a ", "cat", "Cat", "", "0", "1", "1.0", "10"]


def adjust(sampler: "Sampler", labels: None) -> list[Any]:
    count = sampler.choice([2, 2, 3, 5, 10, 200])
    if sampler.chance(0.35):
        classes: list[Any] = [*sampler.shuffled(WORDS), *(f"w{i}" for i in range(count))][:count]
    else:
        number = sampler.numbers(-1e15, 1e15)
        classes = [number() for _ in range(count)]
    return [[sampler.choice(classes) for _ in range(sampler.size(1, MOST_LABELS))]]


def objection(labels: Any) -> str | None:
    if not isinstance(labels, list) or len(labels) > MOST_LABELS:
        return f"labels should be a list of at most {MOST_LABELS} labels."
    are_strings = all(isinstance(label, str) for label in labels)
    are_numbers = all(isinstance(label, (int, float)) and abs(label) < math.inf for label in labels)
    return (
        None if are_strings or are_numbers else "Labels must be all strings or all finite numbers."
    )
