"""What a server or a worker tells its operator: JSON logs and Prometheus metrics."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from judge.errors import UserError
from judge.models.result import Result
from judge.store.submissions import StoredSubmission

log = logging.getLogger(__name__)

_LEVELS = ("debug", "info", "warning", "error")
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

WAITING = Gauge("mljudge_waiting", "Work that this web process has let in and not yet answered.")
_VERDICTS = Counter("mljudge_verdicts", "Verdicts given here.", ["kind", "verdict"])
_JUDGING = Histogram("mljudge_judging_seconds", "Time spent on one verdict.", buckets=_SECONDS)
_DELAY = Histogram("mljudge_delay_seconds", "From stored to judged.", buckets=_SECONDS)
_REQUESTS = Counter("mljudge_requests", "Answers given here.", ["route", "status"])
_ANSWERING = Histogram("mljudge_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS)


def start_logging(*, quiet: bool = False) -> None:
    """One JSON object a line, on standard error. Quiet is for a learner's own terminal."""
    if quiet:
        logging.basicConfig(level=logging.ERROR)
        return
    level = os.environ.get("MLJUDGE_LOG_LEVEL", "").lower() or "info"
    if level not in _LEVELS:
        raise UserError(f"MLJUDGE_LOG_LEVEL is {level!r}. It can be: {', '.join(_LEVELS)}.")
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    for package in ("judge", "web"):
        logging.getLogger(package).setLevel(level.upper())


@contextmanager
def serving_metrics(host: str, port: int | None) -> Iterator[None]:
    """On a port of their own, so that no proxy in front of the site publishes them by accident."""
    if port is None:
        yield
        return
    try:
        server, _ = start_http_server(port, host)
    except OSError as error:
        raise UserError(f"Can't serve metrics on {host}, port {port}: {error.strerror}.") from None
    with server:
        log.info("metrics", extra={"fields": {"host": host, "port": server.server_port}})
        try:
            yield
        finally:
            server.shutdown()


def note_verdict(submission: StoredSubmission, result: Result, seconds: float) -> None:
    delay = (datetime.now(UTC) - submission.created_at).total_seconds()
    _VERDICTS.labels(submission.kind, result.verdict.value).inc()
    _JUDGING.observe(seconds)
    _DELAY.observe(delay)
    fields = {
        "submission": submission.id,
        "owner": submission.owner,
        "problem": submission.problem,
        "kind": submission.kind,
        "verdict": result.verdict.value,
        "seconds": round(seconds, 4),
        "delay": round(delay, 4),
    }
    log.info("judged", extra={"fields": fields})


def note_request(method: str, route: str, status: int, seconds: float) -> None:
    """`route` is the pattern and not the path, which could hold a secret or be anything at all."""
    _REQUESTS.labels(route, status).inc()
    _ANSWERING.labels(route).observe(seconds)
    fields = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
    level = logging.WARNING if status == 429 or status >= 500 else logging.DEBUG
    log.log(level, "answered", extra={"fields": fields})


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)
