from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

CLASSES: list[list[Any]] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [-1000, -2, -1, 0, 1, 9, 10, 257],
    ["10", "9", "Cat", "Yak", "a", "an", "ant", "cat"],
]


def adjust(sampler: "Sampler", y_true: list[Any], y_pred: list[Any]) -> list[Any]:
    """Up to all eight classes, and predictions that are often right."""
    if sampler.chance(0.5):
        classes = sampler.shuffled(sampler.choice(CLASSES))[: sampler.sizes["classes"]]
        y_true, y_pred = ([sampler.choice(classes) for _ in y_true] for _ in range(2))
    skill = sampler.choice([0, 0, 0.5, 0.9])
    return [y_true, [t if sampler.chance(skill) else p for t, p in zip(y_true, y_pred)]]


def objection(y_true: list[Any], y_pred: list[Any]) -> str | None:
    if isinstance(y_true[0], str) != isinstance(y_pred[0], str):
        return "The labels in both arrays must be all integers or all strings."
    return None


def sizes(y_true: list[Any], y_pred: list[Any]) -> dict[str, int]:
    return {"classes": len({*y_true, *y_pred})}
