"""The load tests. Each gets a new site, and returns its figures. `scale` shrinks it for a trial."""

import os
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from statistics import median

import psutil

from bench.load.abuses import ABUSES
from bench.load.history import add_history
from bench.load.trial import Figure, Trial, ms, p95
from bench.ways import SubmitCalls, require
from judge.catalog.catalog import Catalog
from judge.queue.shares import WAITING
from judge.sandbox.start import start_sandbox
from tests.hosting import faults
from tests.hosting.learner import ACCEPTED, ENDLESS, MIXED, Learner
from tests.hosting.softmax import PROBLEM

_LEARNERS_AT_ONCE = 32
_PAGES = {"list": "/?page=1", "history": "/api/submissions", "progress": "/api/progress"}


def throughput(trial: Trial) -> list[Figure]:
    """Stored submissions a second are at least 4 times what cold processes manage."""
    with start_sandbox() as sandbox:
        calls = SubmitCalls(sandbox, Catalog().find(PROBLEM))
    baselines = [calls.cold_baseline] * (os.cpu_count() or 1)
    submits = [partial(each.submit, ACCEPTED) for each in trial.site.sign_up(_LEARNERS_AT_ONCE)]
    _rate(submits, 2 * trial.scale)
    rounds = [
        (_rate(baselines, 4 * trial.scale), _rate(submits, 10 * trial.scale)) for _ in range(3)
    ]
    cold, stored = (median(rates) for rates in zip(*rounds, strict=True))
    text = f"{stored:.0f} a second against {cold:.1f}, which is {stored / cold:.1f} times"
    return [Figure(stored >= 4 * cold, text)]


def deadline(trial: Trial) -> list[Figure]:
    """500 learners who submit within 10 seconds all get the right verdict."""
    learners = trial.site.sign_up(trial.scaled(500))
    figures = []
    for seconds in (10 * trial.scale, 0):
        start, chance = time.monotonic() + 1, random.Random(0)
        moments = [start + chance.uniform(0, seconds) for _ in learners]

        def submit(number: int, moment: float) -> float:
            time.sleep(max(0, moment - time.monotonic()))
            with learners[number] as learner:
                return learner.submit(MIXED[number % len(MIXED)])

        with ThreadPoolExecutor(len(learners)) as pool:
            waits = list(pool.map(submit, range(len(learners)), moments))
        when = f"within {seconds:g} s" if seconds else "at one instant"
        text = f"median {ms(median(waits))}, 95th percentile {ms(p95(waits))}"
        figures.append(Figure(True, f"{len(waits)} right {when}: {text}"))
    return figures


def fairness(trial: Trial) -> list[Figure]:
    """Beside a learner who submits endless loops, the 95th percentile is at most 3 times quiet."""
    hog, *others = trial.site.sign_up(9)

    def measure() -> float:
        def practise(learner: Learner, seed: int) -> list[float]:
            chance, waits = random.Random(seed), []
            for _ in range(trial.scaled(50)):
                time.sleep(chance.uniform(0, 0.6))
                waits.append(learner.submit(ACCEPTED))
            return waits

        with ThreadPoolExecutor(len(others)) as pool:
            every = pool.map(practise, others, range(len(others)))
            return p95([wait for waits in every for wait in waits])

    stop = threading.Event()
    statuses: list[int] = []

    def loop_endlessly() -> None:
        with hog.another_tab() as tab:
            while not stop.wait(0.25):
                statuses.append(tab.offer(ENDLESS))

    _rate([partial(each.submit, ACCEPTED) for each in others], 1)
    quiet = measure()
    with ThreadPoolExecutor(tabs := 2 * WAITING.each) as pool:
        looping = [pool.submit(loop_endlessly) for _ in range(tabs)]
        time.sleep(1)
        try:
            beside = measure()
        finally:
            stop.set()
        for each in looping:
            each.result()
    require(set(statuses) <= {200, 202, 429} and 200 in statuses, Counter(statuses))
    text = f"{ms(beside)} against {ms(quiet)}, which is {beside / quiet:.1f} times"
    return [Figure(beside <= 3 * quiet, f"{text}; {statuses.count(429)} loops were refused")]


def kills(trial: Trial) -> list[Figure]:
    """Of 2,000 submissions through 20 kills, none is lost, judged twice or wrong."""
    planned = list(islice(cycle(faults.kills_of(trial.site, trial.postgres)), trial.scaled(20)))
    count = trial.scaled(2000)
    fates = faults.audit(trial.site, faults.submit_through(trial.site, planned, count, learners=16))
    text = ", ".join(f"{fates[fate]} {fate}" for fate in ("right", "lost", "judged twice", "wrong"))
    return [Figure(fates["right"] == count, f"{len(planned)} kills: {text}")]


def leaks(trial: Trial) -> list[Figure]:
    """Over 20,000 submissions, memory and open descriptors grow by at most 5%."""
    learners = trial.site.sign_up(_LEARNERS_AT_ONCE)

    def held_after(count: int) -> tuple[float, int]:
        numbers = iter(range(count))

        def submit(learner: Learner) -> None:
            with learner:
                for number in numbers:
                    learner.submit(MIXED[number % len(MIXED)])

        with ThreadPoolExecutor(len(learners)) as pool:
            list(pool.map(submit, learners))
        time.sleep(1)
        megabytes, descriptors = 0.0, 0
        for process in trial.site.processes():
            with suppress(psutil.NoSuchProcess):
                megabytes += process.memory_info().rss / 2**20
                descriptors += process.num_fds()
        return megabytes, descriptors

    # Everyone reading at once fills the pools of connections, which have a fixed size.
    _rate([partial(_time_page, each, _PAGES["history"]) for each in learners], 2)
    before, after = held_after(trial.scaled(2000)), held_after(trial.scaled(20_000))
    return [
        Figure(late <= 1.05 * early, f"{early:.0f} to {late:.0f} {unit}")
        for early, late, unit in zip(before, after, ("MB", "descriptors"), strict=True)
    ]


def growth(trial: Trial) -> list[Figure]:
    """With a million submissions stored, pages take at most twice as long as with a thousand."""
    (learner,) = trial.site.sign_up(1)

    def page_times(stored: int) -> list[float]:
        add_history(trial.site.store, learner.owner, own=100, total=stored)
        time.sleep(5 * trial.scale)  # For the disk to settle.
        return [
            median(_time_page(learner, path) for _ in range(trial.scaled(200)))
            for path in _PAGES.values()
        ]

    few, many = page_times(1000), page_times(1000 + trial.scaled(999_000))
    return [
        Figure(late <= 2 * early, f"{page}: {early * 1000:.1f} to {late * 1000:.1f} ms")
        for page, early, late in zip(_PAGES, few, many, strict=True)
    ]


SCENARIOS = {
    each.__name__: each for each in (throughput, deadline, fairness, kills, leaks, growth, *ABUSES)
}


def _rate(works: Sequence[Callable[[], object]], seconds: float) -> float:
    """Works finished a second, with each repeated on a thread of its own."""
    started = time.perf_counter()

    def repeat(work: Callable[[], object]) -> int:
        count = 0
        while time.perf_counter() < started + seconds:
            work()
            count += 1
        return count

    with ThreadPoolExecutor(len(works)) as pool:
        return sum(pool.map(repeat, works)) / (time.perf_counter() - started)


def _time_page(learner: Learner, path: str) -> float:
    started = time.perf_counter()
    require((answer := learner.request("GET", path)).status == 200, answer)
    return time.perf_counter() - started
