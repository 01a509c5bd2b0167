from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", detections: list[Any], objects: list[Any]) -> list[Any]:
    """Boxes drawn by themselves seldom meet, so most are moved next to an earlier one."""

    def near(image: int, label: int, box: list[int]) -> list[Any]:
        side, moved = sampler.integer(0, 3), list(box)
        moved[side] = min(4, max(side // 2, box[side] + sampler.integer(-1, 1)))
        return [image, label, moved]

    placed = objects[:1]
    for each in objects[1:]:
        placed.append(near(*sampler.choice(placed)) if sampler.chance(0.4) else each)
    objects, moved = list(placed), []
    for image, label, score, box in detections:
        if sampler.chance(0.7):
            image, label, box = near(*sampler.choice(placed))
        placed.append([image, label, box])
        moved.append([image, label, score, box])
    return [moved, objects]
