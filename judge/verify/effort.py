"""How many inputs the checks try, and under how much noise."""

from dataclasses import dataclass, replace

from judge.grading.domain.sampling import ARRAY_STYLES, STYLES
from judge.models.problem import Problem


@dataclass(frozen=True)
class Effort:
    generated: int = 360
    fewest_generated: int = 200
    judged: int = 300
    fewest_judged: int = 50
    pool_spread: int = 32
    """The inputs that are in the pool only for variety."""
    styles: tuple[str, ...] = STYLES
    noisy_runs: int = 16
    noise: float = 2.0**-50
    """For cases: eight times what one operation can round by."""
    strict_noise: float = 2.0**-47
    """For the inputs that Submit runs."""
    noise_when_choosing: float = 2.0**-44
    """More than they are checked under, so that all machines pass them."""


# One input is many rows at once, and the noise of one run moves each of them differently.
_FOR_ARRAYS = Effort(
    generated=90,
    fewest_generated=40,
    judged=100,
    fewest_judged=30,
    pool_spread=6,
    styles=ARRAY_STYLES,
    noisy_runs=4,
)
_FOR_FLOAT32 = replace(
    _FOR_ARRAYS, noise=2.0**-21, strict_noise=2.0**-21, noise_when_choosing=2.0**-19
)


def effort_for(problem: Problem) -> Effort:
    if problem.precision == "float32":
        effort = _FOR_FLOAT32
    else:
        effort = _FOR_ARRAYS if problem.dtypes else Effort()
    # One input of a random problem is hundreds of draws, which right code may make in a loop.
    return replace(effort, judged=16, fewest_judged=12) if problem.random else effort
