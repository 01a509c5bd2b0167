"""Times a course of 500 learners against one of 50. Exits with 1 if it is over 3 times slower."""

import json
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median

from sqlalchemy import insert

from bench.timing import Work, interleave
from bench.ways import require, running_server, submit_over_http, use_default_settings
from judge.catalog.catalog import Catalog
from judge.models.assignment import AssignmentSettings
from judge.store.store import Store
from judge.store.tables import submissions

_SMALL, _LARGE = 50, 500
_PROBLEMS, _PROBLEMS_A_WEEK, _SUBMITS_EACH = 40, 5, 3
_LIMIT = 3
_ROUNDS = 9
# Each with a total that shows it is the real thing. Assignment 9 is in a second course.
_PAGES = {
    "Gradebook, 8 assignments": ("/teaching/courses/1/gradebook", b"<strong>38</strong>"),
    "The same as JSON": ("/api/teaching/courses/1/gradebook", b'"points":38.0'),
    "One assignment of all 40": ("/teaching/assignments/9", b"<strong>38</strong>"),
}
_EXPORT = ("/api/teaching/courses/1/gradebook.csv", b",38,")


def main() -> int:
    use_default_settings()
    os.environ["MLJUDGE_LOG_LEVEL"] = "warning"
    rows: dict[str, list[Work]] = {label: [] for label in (*_PAGES, "Export, which has no limit")}
    with tempfile.TemporaryDirectory(prefix="mljudge-bench-") as scratch, ExitStack() as stack:
        for size in (_SMALL, _LARGE):
            os.environ["MLJUDGE_DATA_DIR"] = str(Path(scratch, str(size)))
            token = _fill(size)
            port = stack.enter_context(running_server("--public-url=http://localhost"))
            for works, page in zip(rows.values(), (*_PAGES.values(), _EXPORT), strict=True):
                works.append(partial(_load, port, token, *page))
        seconds = interleave([work for works in rows.values() for work in works], _ROUNDS)
        _time_submits_meanwhile(port, token)

    print(f"{'median ms, by learners':<28}{_SMALL:>8}{_LARGE:>8}{'ratio':>8}")
    ratios = {}
    for label, works in rows.items():
        small, large = (median(seconds[work]) * 1000 for work in works)
        ratios[label] = large / small
        print(f"{label:<28}{small:>8.1f}{large:>8.1f}{ratios[label]:>8.2f}")
    return 0 if all(ratios[label] <= _LIMIT for label in _PAGES) else 1


def _time_submits_meanwhile(port: int, token: str) -> None:
    """In the large course, whose every mark the edit changes."""
    problem, numbers = Catalog().find("sigmoid"), count()

    def submit() -> float:
        started = time.perf_counter()
        submit_over_http(port, problem.key, f"{problem.reference}# {next(numbers)}")
        return (time.perf_counter() - started) * 1000

    works: dict[str, Work] = {
        "Nothing else": partial(time.sleep, 2),
        "The export": partial(_load, port, token, *_EXPORT),
        "An edit of every mark": partial(_edit, port, token),
    }
    submit()
    print(f"{'ms of a Submit, during':<28}{'median':>8}{'longest':>8}{'lasting':>8}")
    for label, work in works.items():
        with ThreadPoolExecutor(1) as pool:
            running, times = pool.submit(work), [submit()]
            while not running.done():
                times.append(submit())
        running.result()
        print(f"{label:<28}{median(times):>8.0f}{max(times):>8.0f}{sum(times):>8.0f}")


def _edit(port: int, token: str) -> None:
    with Store() as store:
        every = store.assignments.get(9)
    body = {name: getattr(every, name) for name in ("title", "problems", "opens_at", "due_at")}
    text = json.dumps(body | {"late_penalty": 10}, default=datetime.isoformat)
    headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("PUT", "/api/teaching/assignments/9", text, headers)
        response = connection.getresponse()
        require(response.status == 200, response.read())


def _fill(size: int) -> str:
    """A term in which everyone solves everything, a day late. Returns the instructor's token."""
    keys = [summary.key for summary in Catalog().summaries()[:_PROBLEMS]]
    now, day = datetime.now(UTC), timedelta(days=1)
    terms = partial(
        AssignmentSettings, opens_at=now - 9 * day, due_at=now - day, late_hours=48, late_penalty=5
    )
    with Store() as store:
        prof = store.accounts.create("prof", "", is_instructor=True)
        owners = [store.accounts.create(f"learner{number}", "").id for number in range(size)]
        for start in range(0, _PROBLEMS, _PROBLEMS_A_WEEK):
            store.assignments.create(terms("Week", keys[start : start + _PROBLEMS_A_WEEK]))
        second = store.courses.create("Second", prof.id)
        code = store.courses.set_code(second, is_on=True).code or ""
        for number, owner in enumerate(owners):
            store.joining.by_code(code, owner, f"learner{number}")
        store.assignments.create(terms("All", keys), second.id)
        alike = {"content_hash": "", "kind": "submit", "imported": False, "code": "#" * 600}
        alike |= {"created_at": now - day / 2, "total": _SUBMITS_EACH}
        rows = [
            alike
            | {"owner": owner, "problem": key, "passed": passed}
            | {"verdict": "accepted" if passed == _SUBMITS_EACH else "wrong_answer"}
            for key in keys
            for passed in range(1, _SUBMITS_EACH + 1)
            for owner in owners
        ]
        with store.database.write() as connection:
            connection.execute(insert(submissions), rows)
        return store.credentials.make_token(prof, "bench")


def _load(port: int, token: str, path: str, expected: bytes) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers={"authorization": f"Bearer {token}"})
        response = connection.getresponse()
        require(response.status == 200 and expected in response.read(), (path, response.status))


if __name__ == "__main__":
    sys.exit(main())
