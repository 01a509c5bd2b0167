"""A hosted site on loopback: real processes, started here and free to kill."""

import itertools
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException
from pathlib import Path
from typing import Self
from unittest.mock import patch

import psutil

from judge.store.owners import guest_owner
from judge.store.store import Store
from tests.hosting.learner import Learner
from tests.hosting.softmax import PROBLEM

_START_SECONDS = 120


class Site:
    """One web process, and on PostgreSQL `workers` workers. Their logs go in `folder`."""

    def __init__(self, folder: Path, database_url: str | None, *, workers: int = 1) -> None:
        self.port = 0
        self._folder = folder
        self._settings = {
            "MLJUDGE_DATA_DIR": str(folder),
            "MLJUDGE_DATABASE_URL": database_url or "",
        }
        self.workers = [f"worker-{number}" for number in range(workers if database_url else 0)]
        self._processes: dict[str, subprocess.Popen[str]] = {}
        self._numbers = itertools.count()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            with patch.dict(os.environ, self._settings):
                self.store = stack.enter_context(Store())
            stack.callback(self._stop)
            for name in (*self.workers, "web"):
                self._start(name)
            self.wait_until_healthy()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def sign_up(self, count: int) -> list[Learner]:
        """New accounts. Each has a session, as in a browser, and a password that nothing fits."""
        learners = []
        for number in itertools.islice(self._numbers, count):
            account = self.store.accounts.create(f"learner-{number}", password_hash="")
            session = self.store.credentials.start_session(account, "Load test")
            learners.append(
                Learner(self.port, account.id, {"cookie": f"mljudge_session={session}"})
            )
        # A cookie that the site ignored would make every request a new guest's.
        with learners[0] as first:
            saved = first.request(
                "PUT", f"/api/problems/{PROBLEM}/draft", {"code": "", "revision": 0}
            )
        assert self.store.drafts.get(first.owner, f"builtin:{PROBLEM}") is not None, saved
        return learners

    def guest(self, address: str = "127.0.0.1") -> Learner:
        """The site takes the address as a proxy's word."""
        token = secrets.token_urlsafe(32)
        headers = {"cookie": f"mljudge_guest={token}", "x-forwarded-for": address}
        return Learner(self.port, guest_owner(token), headers)

    def stranger(self) -> Learner:
        """It keeps no cookie, so each of its requests is a new guest's."""
        return Learner(self.port, "", {})

    def most_web_megabytes(self) -> float:
        """The most memory that the web process has held at any moment."""
        status = Path(f"/proc/{self._processes['web'].pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def processes(self) -> list[psutil.Process]:
        """Those that last: the web process, the workers, and their fork servers."""
        started = [psutil.Process(process.pid) for process in self._processes.values()]
        return started + [child for process in started for child in process.children()]

    def kill_and_restart(self, name: str) -> None:
        with self._processes[name] as process:
            assert process.poll() is None, f"{name} had stopped by itself.\n{self._logs()}"
            process.kill()
        self._start(name)

    def kill_fork_server(self, name: str) -> None:
        """Its parent starts the next one."""
        deadline = time.monotonic() + _START_SECONDS
        parent = psutil.Process(self._processes[name].pid)
        while not (children := parent.children()) and time.monotonic() < deadline:
            time.sleep(0.05)
        children[0].kill()

    def wait_until_healthy(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException), self.stranger() as visitor:
                if visitor.request("GET", "/healthz").status == 200:
                    return
            time.sleep(0.1)
        raise SystemExit(f"The site did not become healthy.\n{self._logs()}")

    def _start(self, name: str) -> None:
        serve = ["serve", "--port", str(self.port), "--public-url", "http://judge.example"]
        with (log_file := self._folder / f"{name}.log").open("a") as log:
            logged_before = log.tell()
            process = self._processes[name] = subprocess.Popen(
                [sys.executable, "-m", "judge", *(serve if name == "web" else ["worker"])],
                env=os.environ | self._settings,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        if name == "web":
            assert process.stdout
            if not (address := re.search(r":(\d+)/$", process.stdout.readline())):
                raise SystemExit(f"The server did not start.\n{self._logs()}")
            self.port = int(address[1])
            return
        deadline = time.monotonic() + _START_SECONDS
        while b'"ready"' not in log_file.read_bytes()[logged_before:]:
            if process.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"The worker did not start.\n{self._logs()}")
            time.sleep(0.05)

    def _stop(self) -> None:
        for process in self._processes.values():
            process.terminate()
        for process in self._processes.values():
            process.communicate()

    def _logs(self) -> str:
        return "\n".join(log.read_text()[-2000:] for log in self._folder.glob("*.log"))
