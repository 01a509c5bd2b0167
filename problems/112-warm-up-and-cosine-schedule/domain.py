from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", t: list[int], peak: float, floor: float, warmup: int, total: int
) -> list[Any]:
    """Steps from the whole range would mostly lie past the end, and a floor often at the peak."""
    t = [sampler.choice([step % (total + 2)] * 4 + [step % (warmup + 1), step]) for step in t]
    if floor == peak and sampler.chance(0.8):
        floor = round(peak / sampler.choice([2, 5, 10]), 6)
    return [t, peak, floor, warmup, total]
