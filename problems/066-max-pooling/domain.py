from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", image: list[list[float]], size: int, stride: int) -> list[Any]:
    """Half of the time, the window and the stride are small enough to give several windows."""
    side = min(len(image), len(image[0]))
    if sampler.chance(0.5):
        size, stride = min(size, side // 2 + 1), sampler.integer(1, stride)
    return [image, min(size, side), stride]


def objection(image: list[list[float]], size: int, stride: int) -> str | None:
    fits = size <= min(len(image), len(image[0]))
    return None if fits else "The window must fit inside the image."
