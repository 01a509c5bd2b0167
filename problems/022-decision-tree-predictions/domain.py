from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

INTEGERS = [0, 1, -1, 2, 3, 9, 10, 257, -1000]
WORDS = ["a", "A", "b", "cat", "a longer label", "", "0", "1", "10"]
SPLIT_KEYS = {"feature", "threshold", "left", "right"}


def adjust(sampler: "Sampler", tree: None, X: list[list[float]]) -> list[Any]:
    labels: Sequence[Any] = WORDS if sampler.chance(0.4) else INTEGERS
    number = sampler.numbers(-1000, 1000)
    deepest_row = sampler.choice(X)

    def grow(depth: int) -> dict[str, Any]:
        """The longest branch is the one that `deepest_row` takes."""
        if depth == 0:
            return {"label": sampler.choice(labels)}
        feature = sampler.integer(0, len(X[0]) - 1)
        threshold = sampler.choice(X)[feature] if sampler.chance(0.5) else number()
        left, right = grow(depth - 1), grow(sampler.integer(0, min(depth - 1, 2)))
        if deepest_row[feature] > threshold:
            left, right = right, left
        return {"feature": feature, "threshold": threshold, "left": left, "right": right}

    return [grow(sampler.sizes["depth"]), X]


def nodes(node: Any, depth: int = 0) -> Iterator[tuple[Any, int]]:
    yield node, depth
    if isinstance(node, dict) and set(node) == SPLIT_KEYS:
        yield from nodes(node["left"], depth + 1)
        yield from nodes(node["right"], depth + 1)


def objection(tree: Any, X: list[list[float]]) -> str | None:
    label_types = set()
    for node, depth in nodes(tree):
        if not isinstance(node, dict) or set(node) not in ({"label"}, SPLIT_KEYS):
            return "Each node must be a dict with exactly the keys of a leaf or of a split."
        if depth > 12:
            return "No path may pass more than 12 splits."
        if "label" in node:
            label_types.add(type(node["label"]))
        elif not isinstance(node["feature"], int) or not 0 <= node["feature"] < len(X[0]):
            return "Each feature must be the index of a column of X."
        elif not isinstance(node["threshold"], (int, float)) or not abs(node["threshold"]) <= 1000:
            return "Each threshold must be a number from -1000 to 1000."
    return None if label_types in ({int}, {str}) else "Labels must be all integers or all strings."


def sizes(tree: dict[str, Any], X: list[list[float]]) -> dict[str, int]:
    return {"depth": max(depth for _, depth in nodes(tree))}
