"""A throwaway PostgreSQL, on a Unix socket in a private folder.

`python -m tests.hosting.postgres COMMAND...` runs a command with MLJUDGE_TEST_POSTGRES set to one.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import psutil
import psycopg

THROWAWAY_SETTINGS = (
    *("fsync=off", "full_page_writes=off", "autovacuum=off"),
    *("wal_level=minimal", "max_wal_senders=0", "max_connections=300"),
)


def find_programs() -> Path | None:
    """Debian keeps PostgreSQL's own programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


def with_database(url: str, name: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")


class Postgres:
    def __init__(self, *, durable: bool) -> None:
        if (programs := find_programs()) is None:
            raise SystemExit("This needs PostgreSQL. On Debian: apt install postgresql")
        self._programs = programs
        self._options = [] if durable else [f"--{setting}" for setting in THROWAWAY_SETTINGS]
        self._folder = Path(tempfile.mkdtemp(prefix="mljudge-pg-"))
        self.url = f"postgresql://postgres@/postgres?host={self._folder}"
        self._as_owner: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._as_owner |= {"user": "nobody", "extra_groups": []}

    def __enter__(self) -> Self:
        options = "-D data -U postgres --auth=trust --encoding=UTF8 --no-locale --no-sync"
        command = [f"{self._programs}/initdb", *options.split()]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self._folder)

    def _start(self) -> None:
        command = [f"{self._programs}/postgres", "-D", "data", "-h", "", "-k", str(self._folder)]
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self._options], stderr=log, start_new_session=True, **self._as_owner
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                return
            time.sleep(0.05)
        raise SystemExit(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def kill_and_restart(self) -> None:
        """All of its processes at once, so that the next start has to recover."""
        server = psutil.Process(self.process.pid)
        server.suspend()  # Or it could start a child that the next line misses.
        processes = [*server.children(), server]
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        psutil.wait_procs(processes, timeout=2)  # A new server won't start beside old children.
        self._start()


def main(command: list[str]) -> int:
    if os.environ.get("MLJUDGE_TEST_POSTGRES") or find_programs() is None:
        return subprocess.call(command)
    with Postgres(durable=False) as server:
        return subprocess.call(command, env=os.environ | {"MLJUDGE_TEST_POSTGRES": server.url})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
