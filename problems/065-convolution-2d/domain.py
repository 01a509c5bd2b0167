from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Matrix = list[list[float]]


def padded_shape(image: Matrix, padding: int) -> tuple[int, int]:
    return len(image) + 2 * padding, len(image[0]) + 2 * padding


def adjust(
    sampler: "Sampler", image: Matrix, kernel: Matrix, stride: int, padding: int
) -> list[Any]:
    height, width = padded_shape(image, padding)
    return [image, [row[:width] for row in kernel[:height]], stride, padding]


def objection(image: Matrix, kernel: Matrix, stride: int, padding: int) -> str | None:
    height, width = padded_shape(image, padding)
    if len(kernel) > height or len(kernel[0]) > width:
        return "The kernel must fit inside the padded image."
    return None
