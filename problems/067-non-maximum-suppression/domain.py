from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def side(a: float, b: float) -> list[float]:
    """The two in order. If they are equal, one moves towards 0."""
    if a == b:
        b = round(a - 1 if a > 0 else a + 1, 12)
    return sorted([a, b])


def adjust(
    sampler: "Sampler", boxes: list[list[float]], scores: list[float], threshold: float
) -> list[Any]:
    """Many boxes share edges with an earlier one, so that they overlap."""
    share = sampler.choice([0, 0.5, 0.75])
    made: list[list[float]] = []
    for box in boxes:
        earlier = sampler.choice(made or [box])
        x1, y1, x2, y2 = (old if sampler.chance(share) else new for old, new in zip(earlier, box))
        (left, right), (top, bottom) = side(x1, x2), side(y1, y2)
        made.append([left, top, right, bottom])
    return [made, scores, threshold]


def objection(boxes: list[list[float]], *_: Any) -> str | None:
    if any(x1 >= x2 or y1 >= y2 for x1, y1, x2, y2 in boxes):
        return "Each box [x1, y1, x2, y2] must have x1 < x2 and y1 < y2."
    return None
