import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

LARGEST_INTEGER = 1_000_000


def adjust(sampler: "Sampler", z: float) -> list[Any]:
    """Many scores lie where the curve flattens out, or where `exp` overflows."""
    sign = sampler.choice([-1, 1])
    if sampler.chance(0.1):
        return [sign * sampler.choice([LARGEST_INTEGER, sys.float_info.max, 5e-324])]
    if sampler.chance(0.4):
        low, high = sampler.choice([(0, 25), (0, 25), (25, 700), (700, 750)])
        tenths = sign * sampler.integer(10 * low, 10 * high)
        return [tenths // 10 if sampler.chance(0.3) else tenths / 10]
    return [float(z) if objection(z) else z]


def objection(z: float) -> str | None:
    if isinstance(z, int) and abs(z) > LARGEST_INTEGER:
        return "An integer z must be from -1,000,000 to 1,000,000. Write a larger one as a float."
    return None
