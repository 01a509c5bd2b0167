import math
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.chance import count_fits

DRAWS = 10000
RANKS = [1, 100, 1000, 3000, 5000, 7000, 9000, 9900, DRAWS]
# By Laurent and Massart's bound, chance moves a mean square further less than once in 1e13.
# A uniform distribution's tails are lighter still.
VARIANCE_SLACK = 0.12
# Even in float32, only about three draws repeat another.
FEWEST_DISTINCT = 9900


def are_numbers(values: Any, count: int) -> bool:
    is_list = isinstance(values, list) and len(values) == count
    return is_list and all(isinstance(v, (int, float)) and abs(v) < 1e100 for v in values)


def check(args: list[Any], answer: Any, expected: dict[str, Any]) -> str | None:
    sizes, scheme, distribution = args
    if not isinstance(answer, dict) or answer.keys() != expected.keys():
        return "Every step must give its result."
    if answer["returned_shape"] != sizes:
        return f"The weights should have the shape {tuple(sizes)}."
    mean_square, distinct, ranked = answer["mean_square"], answer["distinct"], answer["ranked"]
    if not (are_numbers([mean_square, distinct], 2) and are_numbers(ranked, len(RANKS))):
        return "The weights should be finite numbers."
    if distinct < FEWEST_DISTINCT:
        return f"Only {distinct} of {DRAWS} weights are distinct. Draw each one anew, at each call."
    if not ranked[3] < 0 < ranked[5]:
        return f"The {distribution} weights are not centred on 0."

    fan = math.prod(sizes[2:]) * (sizes[1] if scheme == "he" else sizes[0] + sizes[1])
    variance = 2 / fan
    if abs(mean_square / variance - 1) > VARIANCE_SLACK:
        layer = "a convolution" if sizes[2:] else "a linear layer"
        fault = "large" if mean_square > variance else "small"
        return (
            f"For {layer}, the {distribution} {scheme.title()} weights are too {fault}. "
            f"Their mean square is {mean_square:.3g}, and should be near {variance:.3g}."
        )
    for rank, value in zip(RANKS, ranked):
        if not rank_fits(rank, share_below(value / math.sqrt(variance), distribution)):
            return f"The weights have about the right variance, but are not {distribution} about 0."
    return None


def share_below(z: float, distribution: str) -> float:
    """For a variance of 1."""
    return NormalDist().cdf(z) if distribution == "normal" else 0.5 + z / math.sqrt(12)


def rank_fits(rank: int, share: float) -> bool:
    """At least `rank` draws are this small, and at most `rank - 1` are smaller."""
    if not -1e-6 <= share <= 1 + 1e-6:
        return False
    share = min(max(share, 0), 1)
    return count_fits(rank, DRAWS, share) or count_fits(rank - 1, DRAWS, share)
