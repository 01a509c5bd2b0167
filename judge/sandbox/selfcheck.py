"""Tries the walls before a server relies on them."""

import os
import tempfile
from pathlib import Path

from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session

_PROBE = """
import _socket, os

def fork():
    if os.fork() == 0:
        os._exit(0)

def probe(secrets, scratch, host):
    attempts = {f"read {path}": lambda path=path: open(path, "rb").read(1) for path in secrets}
    attempts["write a file"] = lambda: open(scratch, "w").close()
    attempts["open a socket"] = lambda: _socket.socket().close()
    attempts["start a process"] = fork
    attempts["signal the server"] = lambda: os.kill(host, 0)
    breaches = []
    for name, attempt in attempts.items():
        try:
            attempt()
        except OSError:
            continue
        breaches.append(f"Code can {name}.")
    return breaches
"""


def find_breaches(sandbox: Sandbox, secret_files: list[Path]) -> list[str]:
    """What code in the sandbox can do that it must not. Empty is good."""
    if not sandbox.confined:
        return [sandbox.description]
    with tempfile.TemporaryDirectory(prefix="mljudge-") as folder:
        canary = Path(folder, "canary")
        canary.write_text("canary")
        secrets = [str(path.resolve()) for path in (canary, *secret_files)]
        try:
            found = _call(sandbox, _PROBE, [secrets, str(Path(folder, "new")), os.getpid()])
        except SandboxError as error:
            return [str(error)]
    return found if isinstance(found, list) else ["The check itself did not finish."]


def can_run(sandbox: Sandbox) -> bool:
    try:
        return _call(sandbox, "def probe(): return True", []) is True
    except SandboxError:
        return False


def _call(sandbox: Sandbox, source: str, args: list[object]) -> object:
    with Session(sandbox, Program(source, Plan.of_function("probe")), case_seconds=2) as session:
        attempt = next(session.run([args], shown=False), None)
    return attempt and attempt.value
