"""Takes the measurements."""

import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from bench.ways import require
from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.models.problem import Problem
from judge.models.result import Verdict
from judge.sandbox.base import Sandbox

Work = Callable[[], None]

_WARM_UP_ROUNDS = 2
_REFERENCE_ROUNDS = 3
# After a verdict the sandbox prepares its next child, which must not slow the next measurement.
_PAUSE_SECONDS = 0.05


def interleave(works: Sequence[Work], rounds: int) -> dict[Work, list[float]]:
    """Seconds for each work in each round. Shuffled rounds share the machine's noise evenly."""
    order = random.Random(0)
    seconds: dict[Work, list[float]] = {work: [] for work in works}
    for _ in range(_WARM_UP_ROUNDS + rounds):
        for work in order.sample(works, len(works)):
            seconds[work].append(_time(work))
    return {work: samples[_WARM_UP_ROUNDS:] for work, samples in seconds.items()}


def reference_seconds(sandbox: Sandbox, catalog: Catalog) -> list[tuple[float, str]]:
    """What a Submit of each problem's reference takes, slowest first. Labs are meant to be slow."""

    def submit(problem: Problem) -> None:
        result = grade(sandbox, problem, problem.reference, hidden=True)
        require(result.verdict is Verdict.ACCEPTED, result)

    def seconds(problem: Problem) -> float:
        return median(_time(partial(submit, problem)) for _ in range(_REFERENCE_ROUNDS))

    problems = (catalog.find(each.key) for each in catalog.summaries())
    return sorted(
        ((seconds(problem), problem.slug) for problem in problems if not problem.lab), reverse=True
    )


def _time(work: Work) -> float:
    time.sleep(_PAUSE_SECONDS)
    started = time.perf_counter()
    work()
    return time.perf_counter() - started
