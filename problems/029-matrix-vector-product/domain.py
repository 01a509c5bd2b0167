from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", A: list[list[float]], v: list[float]) -> list[Any]:
    """Most of the time, the shapes agree."""
    return [A, (v * len(A[0]))[: len(A[0])] if sampler.chance(0.85) else v]
