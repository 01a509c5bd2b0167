"""One visitor's tries at stalling or filling a site.

Beside each, other learners' 95th percentile must be at most 3 times its quiet value, and the web
process must stay under 300 MB.
"""

import io
import json
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, cycle

from sqlalchemy import func, select

from bench.load.bystanders import beside, memory, repeat
from bench.load.trial import Figure, Trial, ms, p95
from judge.catalog.catalog import Catalog
from judge.models.result import Verdict
from judge.progress.archive.importing import import_work
from judge.store.quotas import MB, quotas
from judge.store.tables import drafts, submissions
from tests.hosting import archives
from tests.hosting.learner import ACCEPTED, Learner, Solution
from tests.hosting.softmax import BEYOND_REPAIR, PROBLEM, RIGHT

_RUN, _SUBMIT = (f"/api/problems/{PROBLEM}/{action}" for action in ("run", "submit"))
_EXPLAIN = f"/api/problems/{PROBLEM}/explain"
_IMPORT = "/api/import"
_PASSWORD = "a long enough password"
_SLEEPS = json.dumps({"code": "import time\ntime.sleep(99)"}).encode()


def huge_answers(trial: Trial) -> list[Figure]:
    """A guest runs code that returns 99,999 lists, again and again."""
    guest, body = trial.site.guest(), {"code": "def softmax(l): return [[]] * 99999"}
    return beside(trial, lambda: repeat(trial, lambda: _post(guest, _RUN, body), until=200))


def many_rows(trial: Trial) -> list[Figure]:
    """A guest imports 8,000 rows, and signs up meanwhile. Then the account imports them."""
    guest, rows = trial.site.guest(), archives.help_rows(trial.scaled(8000))
    (account,) = trial.site.sign_up(1)

    def abuse() -> Figure:
        with guest.another_tab() as tab:
            tab.begin("POST", _IMPORT, rows)
            deadline = time.monotonic() + 60
            while not trial.site.store.guests.has_work(guest.owner) and time.monotonic() < deadline:
                time.sleep(0.01)
            signed_up = _sign_up(guest, "importer")
            tab.drain()
        started = time.monotonic()
        imported = _post(account, _IMPORT, rows)
        took = f"in {time.monotonic() - started:.0f} s"
        text = f"the sign-up got {signed_up}, and the import {imported} {took}"
        return Figure((signed_up, imported) == (201, 200), text)

    return beside(trial, abuse)


def junk_imports(trial: Trial) -> list[Figure]:
    """A visitor imports 16 MB of empty lists, again and again."""
    stranger, files = trial.site.stranger(), cycle(archives.junk(trial.scaled(16 * MB)))

    def send_each() -> int:
        return max(_post(stranger, _IMPORT, next(files)) for _ in range(3))

    return beside(trial, lambda: repeat(trial, send_each, until=400))


def large_export(trial: Trial) -> list[Figure]:
    """An account exports 150 MB."""
    (account,) = trial.site.sign_up(1)
    size = 0
    for _ in range(trial.scaled(60)):
        file = archives.archive(submissions=(archives.long_submission() for _ in range(10)))
        import_work(trial.site.store, account.owner, io.BytesIO(file), [])
        size += len(file)

    def abuse() -> Figure:
        started = time.monotonic()
        with account.another_tab() as tab:
            tab.begin("GET", "/api/export")
            status, length = tab.drain()
        text = f"{length / 10**6:.0f} MB in {time.monotonic() - started:.0f} s"
        return Figure(status == 200 and length > 0.99 * size, text)

    return beside(trial, abuse)


def stalled_uploads(trial: Trial) -> list[Figure]:
    """100 imports and 200 Runs of 2 MB stop before their ends. A guest can still import."""

    def abuse() -> Figure:
        stalled = [(_IMPORT, b"{")] * trial.scaled(100) + [(_RUN, bytes(2 * 10**6))] * trial.scaled(
            200
        )
        with ExitStack() as stack:
            for path, start in stalled:
                stack.enter_context(trial.site.stranger()).begin("POST", path, start, lacking=1)
                time.sleep(0.01)
            time.sleep(1.5)
            guest = stack.enter_context(trial.site.guest())
            file = archives.archive(submissions=[archives.long_submission()])
            imported = _post(guest, _IMPORT, file)
            ran = _post(guest, _RUN, {"code": RIGHT + archives.long_comment()})
        return Figure(imported == ran == 200, f"an import got {imported}, and a long Run {ran}")

    return beside(trial, abuse)


def hang_ups(trial: Trial) -> list[Figure]:
    """120 Runs that sleep come with no cookie, and hang up. A guest still gets a verdict."""

    def abuse() -> Figure:
        with ExitStack() as stack:
            for _ in range(trial.scaled(120)):
                stack.enter_context(trial.site.stranger()).begin("POST", _RUN, _SLEEPS)
            time.sleep(0.5)
        started = time.monotonic()
        with trial.site.guest() as guest:
            status = _post(guest, _RUN, {"code": RIGHT})
        waited = time.monotonic() - started
        return Figure(status == 200 and waited < 10, f"a guest got {status} in {waited:.1f} s")

    return beside(trial, abuse)


def made_up_guests(trial: Trial) -> list[Figure]:
    """A class of 500 guests submits from one address. Then 800 made-up ones there sleep."""
    size = trial.scaled(500)

    def submit(_: int) -> bool:
        with trial.site.guest() as guest:
            return guest.insist(ACCEPTED).verdict == ACCEPTED.verdict

    started = time.monotonic()
    with ThreadPoolExecutor(size) as pool:
        accepted = sum(pool.map(submit, range(size)))
    text = f"{accepted} of {size} were accepted, in {time.monotonic() - started:.0f} s"

    def abuse() -> None:
        with ExitStack() as stack:
            for _ in range(trial.scaled(800)):
                stack.enter_context(trial.site.guest()).begin("POST", _RUN, _SLEEPS)
                time.sleep(0.005)
            time.sleep(6 * trial.scale)

    return [Figure(accepted == size, text), *beside(trial, abuse)]


def explain_flood(trial: Trial) -> list[Figure]:
    """A class of 500 submits wrong code, and each asks why. Then 20 ask again and again."""
    learners, body = trial.site.sign_up(trial.scaled(500)), {"code": BEYOND_REPAIR}

    def class_submits(*, then_asks: bool) -> tuple[float, Counter[int], float]:
        def submit(number: int) -> tuple[float, int, float]:
            time.sleep(number / 25)
            with learners[number] as learner:
                waited = learner.submit(Solution(BEYOND_REPAIR, Verdict.WRONG_ANSWER))
                asked = time.monotonic()
                status = _post(learner, _EXPLAIN, body) if then_asks else 0
                return waited, status, time.monotonic() - asked

        with ThreadPoolExecutor(len(learners)) as pool:
            waits, statuses, delays = zip(*pool.map(submit, range(len(learners))), strict=True)
        return p95(waits), Counter(statuses), max(delays)

    def ask_on(learner: Learner) -> Figure:
        return repeat(trial, lambda: _post(learner, _EXPLAIN, body), until=503, allowed=[200])

    def abuse() -> Figure:
        with ThreadPoolExecutor(20) as pool:
            figures = list(pool.map(ask_on, learners[:20]))
        return Figure(all(each.holds for each in figures), f"the first of 20: {figures[0].text}")

    learners[0].offer(Solution(BEYOND_REPAIR, Verdict.WRONG_ANSWER))  # The answers are computed.
    alone, _, _ = class_submits(then_asks=False)
    asking, statuses, longest = class_submits(then_asks=True)
    told = f"{statuses[200]} were explained and {statuses[503]} refused, within {longest:.1f} s"
    return [
        Figure(
            asking <= 3 * alone, f"the class: {ms(asking)} against {ms(alone)} with no explains"
        ),
        Figure(200 in statuses and statuses.keys() <= {200, 503} and longest < 10, told),
        *beside(trial, abuse),
    ]


def submit_loop(trial: Trial) -> list[Figure]:
    """A guest submits 250 kB again and again, and is refused at the quota."""
    return _fill(trial, lambda guest: _post(guest, _SUBMIT, _long_solution()), until=507)


def run_loop(trial: Trial) -> list[Figure]:
    """A guest runs 250 kB again and again, and is refused at the quota."""
    return _fill(trial, lambda guest: _post(guest, _RUN, _long_solution()), until=507)


def draft_loop(trial: Trial) -> list[Figure]:
    """A guest saves 250 kB to each problem in turn, again and again, and stays in the quota."""
    slugs = cycle([summary.slug for summary in Catalog().summaries()])
    revisions: Counter[str] = Counter()

    def save(guest: Learner) -> int:
        body = _long_solution() | {"revision": revisions[slug := next(slugs)]}
        status = guest.request("PUT", f"/api/problems/{slug}/draft", body).status
        revisions[slug] += status == 200
        return status

    return _fill(trial, save, until=200)


def import_loop(trial: Trial) -> list[Figure]:
    """A guest imports a new megabyte again and again, and is refused at the quota."""

    def send(guest: Learner) -> int:
        file = archives.archive(submissions=(archives.long_submission() for _ in range(4)))
        return _post(guest, _IMPORT, file)

    return _fill(trial, send, until=507)


def sign_up_loop(trial: Trial) -> list[Figure]:
    """A class of 500 signs up from one address. A loop that goes on from there is refused."""
    size, numbers = trial.scaled(500), count()

    def sign_up(_: object = None) -> int:
        with trial.site.stranger() as stranger:
            return _sign_up(stranger, f"newcomer-{next(numbers)}")

    started = time.monotonic()
    with ThreadPoolExecutor(size) as pool:
        let_in = list(pool.map(sign_up, range(size))).count(201)
    text = f"{let_in} of {size} signed up at one instant, in {time.monotonic() - started:.0f} s"
    figures = [Figure(let_in == size, text), memory(trial)]
    until = 429 if trial.scale == 1 else 201  # A part of a class stays far below the rate.
    return figures + beside(trial, lambda: repeat(trial, sign_up, until=until, allowed=[201]))


ABUSES = (
    *(huge_answers, many_rows, junk_imports, large_export, stalled_uploads, hang_ups),
    *(made_up_guests, explain_flood, submit_loop, run_loop, draft_loop, import_loop, sign_up_loop),
)


def _fill(trial: Trial, request: Callable[[Learner], int], *, until: int) -> list[Figure]:
    guest = trial.site.guest()
    figures = beside(
        trial, lambda: repeat(trial, lambda: request(guest), until=until, allowed=[200, 507])
    )
    lengths = (
        select(func.sum(func.length(table.c.code))).filter_by(owner=guest.owner)
        for table in (submissions, drafts)
    )
    with trial.site.store.database.read() as connection:
        stored = sum(connection.scalar(query) or 0 for query in lengths)
    return [
        *figures,
        Figure(0 < stored <= quotas().guest, f"{stored / MB:.0f} MB of code is stored"),
    ]


def _post(learner: Learner, path: str, body: object) -> int:
    return learner.request("POST", path, body).status


def _sign_up(learner: Learner, name: str) -> int:
    return _post(learner, "/api/account", {"name": name, "password": _PASSWORD})


def _long_solution() -> dict[str, object]:
    return {"code": RIGHT + archives.long_comment()}
