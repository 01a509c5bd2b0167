"""Kills parts of a site while learners submit, and then checks its books."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sqlalchemy import func, select

from judge.store.tables import submissions, verdicts
from tests.hosting.learner import MIXED, Learner, Receipt
from tests.hosting.postgres import Postgres
from tests.hosting.site import Site

Kill = Callable[[], None]


def kills_of(site: Site, postgres: Postgres | None) -> list[Kill]:
    """One for each kind of process that the site has."""
    kills: list[Kill] = [
        partial(site.kill_fork_server, (site.workers or ["web"])[-1]),
        partial(site.kill_and_restart, "web"),
        *(partial(site.kill_and_restart, worker) for worker in site.workers[:1]),
    ]
    return kills + ([postgres.kill_and_restart] if postgres else [])


def submit_through(site: Site, kills: Sequence[Kill], count: int, learners: int) -> list[Receipt]:
    """The kills are spread evenly over the submissions, and each meets some in flight."""
    receipts: list[Receipt] = []
    numbers = iter(range(count))
    stride = count // (len(kills) + 1)
    kills_begun = 0

    def submit(learner: Learner) -> None:
        with learner:
            for number in numbers:
                # Or the learners could finish during a slow restart, and leave kills unused.
                while kills_begun < len(kills) and number >= (kills_begun + 1) * stride + learners:
                    time.sleep(0.01)
                receipts.append(learner.insist(MIXED[number % len(MIXED)]))

    with ThreadPoolExecutor(learners) as pool:
        working = [pool.submit(submit, learner) for learner in site.sign_up(learners)]
        try:
            for kill in kills:
                while len(receipts) < (kills_begun + 1) * stride and not any(
                    each.done() and each.exception() for each in working
                ):
                    time.sleep(0.002)
                kill()
                kills_begun += 1
        finally:
            kills_begun = len(kills)
        for each in working:
            each.result()
    return receipts


def audit(site: Site, receipts: Sequence[Receipt]) -> Counter[str]:
    """Counts the submissions that are `right`, `lost`, `judged twice` or `wrong`."""
    column = submissions.c
    query = (
        select(column.retry_key, column.id, column.verdict, func.count(verdicts.c.id))
        .outerjoin_from(submissions, verdicts)
        .group_by(column.id)
    )
    with site.store.database.read() as connection:
        stored = {key: rest for key, *rest in connection.execute(query)}

    def fate(receipt: Receipt) -> str:
        stored_id, verdict, times_judged = stored.get(receipt.retry_key, (None, None, 0))
        if receipt.ids != {stored_id} or not (times_judged and receipt.verdict):
            return "lost"
        if times_judged > 1:
            return "judged twice"
        return "right" if verdict == receipt.verdict == receipt.expected else "wrong"

    return Counter(map(fate, receipts))
