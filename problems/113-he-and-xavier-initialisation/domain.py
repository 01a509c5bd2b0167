from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", sizes: Any, scheme: str, distribution: str) -> list[Any]:
    """One side is long and the other short, or it would not show which fan was used."""
    channels = sampler.shuffled([sampler.size(8, 16), 32 - sampler.size(0, 8)])
    kernel = [sampler.integer(1, 4) for _ in range(sampler.choice([0, 0, 1, 2, 2]))]
    return [channels + kernel, scheme, distribution]


def objection(sizes: Any, scheme: str, distribution: str) -> str | None:
    if not (isinstance(sizes, list) and all(isinstance(size, int) for size in sizes)):
        return "sizes should be a list of integers."
    if not 2 <= len(sizes) <= 4 or not all(1 <= length <= 4 for length in sizes[2:]):
        return "Give outputs, inputs, and at most two lengths of a kernel, each from 1 to 4."
    return None


def sizes(shape: list[int], scheme: str, distribution: str) -> dict[str, int]:
    return {"outputs": shape[0], "inputs": shape[1]}
