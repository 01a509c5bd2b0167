from fractions import Fraction
from itertools import accumulate
from typing import Any, NamedTuple

SUPPRESS_IOU = Fraction(1, 2)
MATCH_IOU = Fraction(1, 2)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Detection(NamedTuple):
    image: int
    label: int
    score: float
    box: Box


class Object(NamedTuple):
    image: int
    label: int
    box: Box


def to_box(x: int, y: int, width: int, height: int) -> Box:
    return Box(x, y, x + width, y + height)


def area(box: Box) -> int:
    return (box.right - box.left) * (box.bottom - box.top)


def iou(a: Box, b: Box) -> Fraction:
    """Intersection over union, as an exact fraction."""
    width = min(a.right, b.right) - max(a.left, b.left)
    height = min(a.bottom, b.bottom) - max(a.top, b.top)
    shared = max(0, width) * max(0, height)
    union = area(a) + area(b) - shared
    return Fraction(shared, union)


def suppress(detections: list[Detection]) -> list[Detection]:
    """Drop the duplicates from one label's ranked detections."""
    kept: list[Detection] = []
    for detection in detections:
        rivals = [other for other in kept if other.image == detection.image]
        if all(iou(detection.box, other.box) <= SUPPRESS_IOU for other in rivals):
            kept.append(detection)
    return kept


def match(detections: list[Detection], objects: list[Object]) -> list[bool]:
    """Whether each of one label's ranked detections is a hit."""
    unfound = list(objects)
    hits = []
    for detection in detections:
        nearby = [each for each in unfound if each.image == detection.image]
        if not nearby:
            hits.append(False)
            continue
        best = max(nearby, key=lambda each: iou(detection.box, each.box))
        is_hit = iou(detection.box, best.box) >= MATCH_IOU
        if is_hit:
            unfound.remove(best)
        hits.append(is_hit)
    return hits


def average_precision(hits: list[bool], object_count: int) -> float:
    """The area under the interpolated curve of precision against recall."""
    precisions = [found / seen for seen, found in enumerate(accumulate(hits), start=1)]
    earned = [max(precisions[rank:]) for rank, is_hit in enumerate(hits) if is_hit]
    return sum(earned) / object_count


def score_label(detections: list[Detection], objects: list[Object], label: int) -> float:
    """One label's average precision."""
    ranked = sorted(detections, key=lambda each: -each.score)
    kept = suppress([each for each in ranked if each.label == label])
    wanted = [each for each in objects if each.label == label]
    hits = match(kept, wanted)
    return average_precision(hits, len(wanted))


def mean_average_precision(
    detections: list[list[Any]], objects: list[list[Any]]
) -> tuple[list[float], float]:
    """Return each label's average precision, and their mean."""
    found = [
        Detection(image, label, score, to_box(*box)) for image, label, score, box in detections
    ]
    true = [Object(image, label, to_box(*box)) for image, label, box in objects]
    labels = sorted({each.label for each in true})
    by_class = [score_label(found, true, label) for label in labels]
    return by_class, sum(by_class) / len(by_class)
