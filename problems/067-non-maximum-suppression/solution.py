def area(box: list[float]) -> float:
    x1, y1, x2, y2 = box
    return (x2 - x1) * (y2 - y1)


def iou(a: list[float], b: list[float]) -> float:
    width = min(a[2], b[2]) - max(a[0], b[0])
    height = min(a[3], b[3]) - max(a[1], b[1])
    shared = max(0, width) * max(0, height)
    return shared / (area(a) + area(b) - shared)


def non_max_suppression(
    boxes: list[list[float]], scores: list[float], threshold: float
) -> list[int]:
    """Return the indices of the kept boxes, from the highest score to the lowest."""
    order = sorted(range(len(boxes)), key=lambda i: -scores[i])  # Equals keep their order.
    kept: list[int] = []
    for i in order:
        if not any(iou(boxes[i], boxes[j]) > threshold for j in kept):
            kept.append(i)
    return kept
