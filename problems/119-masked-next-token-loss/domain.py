from typing import Any


def adjust(sampler: Any, logits: list[Any], labels: list[list[int]]) -> list[Any]:
    """Most of the declared range is neither -100 nor a token."""
    ignored, last = sampler.choice([0, 0.3, 0.3, 0.6]), len(logits[0][0]) - 1

    def valid(label: int) -> int:
        if label == -100 or label >= 0:
            return label
        return -100 if sampler.chance(ignored) else sampler.integer(0, last)

    return [logits, [list(map(valid, row)) for row in labels]]


def objection(logits: list[Any], labels: list[list[int]]) -> str | None:
    is_stray = any(-100 < label < 0 for row in labels for label in row)
    return "The only negative label is -100." if is_stray else None
