"""What other learners notice of an abuse, and what it does to the web process's memory."""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

from bench.load.trial import Figure, Trial, ms, p95
from tests.hosting.learner import ACCEPTED, Learner

MAX_WEB_MEGABYTES = 300
_QUIET_SECONDS, _LEAST_SECONDS, _MOST_SECONDS = 4, 6, 60


def beside(trial: Trial, abuse: Callable[[], Figure | None]) -> list[Figure]:
    """Four accounts and four guests submit, first in quiet, and then for all of the abuse."""
    others = [*trial.site.sign_up(4), *(trial.site.guest(f"192.0.2.{n}") for n in range(4))]
    _waits_during(others, lambda: None, least=0.5)
    _, quiet = _waits_during(others, lambda: None, least=_QUIET_SECONDS * trial.scale)
    outcome, waits = _waits_during(others, abuse, least=_LEAST_SECONDS * trial.scale)
    early, late = p95(quiet), p95(waits)
    ratio = f"{ms(late)} against {ms(early)}, which is {late / early:.1f} times"
    return [
        *([outcome] if outcome else []),
        Figure(late <= 3 * early, f"others: {ratio}; at most {ms(max(waits))}"),
        memory(trial),
    ]


def memory(trial: Trial) -> Figure:
    megabytes = trial.site.most_web_megabytes()
    return Figure(megabytes < MAX_WEB_MEGABYTES, f"the web process: at most {megabytes:.0f} MB")


def repeat(
    trial: Trial, request: Callable[[], int], *, until: int, allowed: Collection[int] = ()
) -> Figure:
    """Send a request again and again, for some seconds and until one has got that status."""
    statuses: Counter[int] = Counter()
    started = time.monotonic()
    while (spent := time.monotonic() - started) < _MOST_SECONDS:
        if statuses[until] and spent > _LEAST_SECONDS * trial.scale:
            break
        statuses[request()] += 1
        time.sleep(0.01)  # A network's delay.
    counts = ", ".join(f"{count} got {status}" for status, count in sorted(statuses.items()))
    holds = until in statuses and statuses.keys() <= {until, *allowed}
    return Figure(holds, f"{counts} in {spent:.0f} s")


def _waits_during(
    learners: list[Learner], abuse: Callable[[], Figure | None], *, least: float
) -> tuple[Figure | None, list[float]]:
    stop, end = threading.Event(), time.monotonic() + least

    def practise(learner: Learner, seed: int) -> list[float]:
        chance, waits = random.Random(seed), list[float]()
        while not stop.wait(chance.uniform(0, 0.6)) or not waits:
            waits.append(learner.submit(ACCEPTED))
        return waits

    with ThreadPoolExecutor(len(learners)) as pool:
        every = pool.map(practise, learners, range(len(learners)))
        try:
            outcome = abuse()
            time.sleep(max(0, end - time.monotonic()))
        finally:
            stop.set()
        return outcome, [wait for waits in every for wait in waits]
