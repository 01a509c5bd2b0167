"""The back end for macOS and Windows: a plain single-use process, with limits but no walls."""

import os
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, Full, Queue

from judge.sandbox.base import (
    Child,
    Sandbox,
    SandboxError,
    interpreter_command,
    interpreter_environment,
)
from judge.sandbox.exits import raise_if_ended_from_outside
from judge.sandbox.runtime import Runtime
from judge.sandbox.runtimes import NUMPY


class PortableSandbox(Sandbox):
    confined = False
    description = (
        "Code runs in a plain process with your own rights, not in a sandbox. "
        "Run only code and problems that you trust."
    )

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spare: _Process | None = _Process()

    def take_child(self, runtime: Runtime) -> Child:
        if runtime is not NUMPY:
            return _Process(runtime)
        with self._lock:
            if self._spare is None:
                raise SandboxError("The sandbox is closed.")
            child, self._spare = self._spare, _Process()
        if child.has_died():
            child.end()
            return _Process()
        return child

    def close(self) -> None:
        with self._lock:
            if self._spare:
                self._spare.end()
            self._spare = None


class _Process(Child):
    """Threads do the reading and writing, because Windows can't poll a pipe."""

    has_memory_limit = False

    def __init__(self, runtime: Runtime = NUMPY) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="mljudge-", ignore_cleanup_errors=True)
        child_in, self._requests = os.pipe()
        replies, child_out = os.pipe()
        self._process = subprocess.Popen(
            interpreter_command(f"plain.main({runtime.name!r})", runtime.packages),
            stdin=child_in,
            stdout=child_out,
            env=interpreter_environment(),
            cwd=self._folder.name,
            # Ctrl+C, and an interrupt in a notebook, go to the host's whole process group.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        os.close(child_in)
        os.close(child_out)
        self._ended = self._hung_up = False
        self._received: Queue[bytes] = Queue(maxsize=64)
        self._writer = ThreadPoolExecutor(max_workers=1)
        threading.Thread(target=self._read, args=[replies], daemon=True).start()

    def send(self, data: bytes) -> None:
        self._writer.submit(self._write, data)

    def receive(self, timeout: float) -> bytes | None:
        with suppress(Empty, subprocess.TimeoutExpired):
            if not self._hung_up and (data := self._received.get(timeout=timeout)):
                return data
            # The pipe closes just before the process ends, or earlier if the code closes it.
            self._hung_up = True
            raise_if_ended_from_outside(self._process.wait(timeout))
            return b""
        return None

    def has_died(self) -> bool:
        return self._process.poll() is not None

    def end(self) -> None:
        self._ended = True
        self._process.kill()
        self._process.wait()
        self._writer.shutdown()
        os.close(self._requests)
        self._folder.cleanup()

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            while data:
                data = data[os.write(self._requests, data) :]

    def _read(self, replies: int) -> None:
        with open(replies, "rb", buffering=0) as pipe:
            while not self._ended:
                data = pipe.read(65536)
                self._offer(data)
                if not data:
                    return

    def _offer(self, data: bytes) -> None:
        while not self._ended:
            with suppress(Full):
                self._received.put(data, timeout=0.1)
                return
