"""The Linux back end: a fork server that keeps confined children ready."""

import select
import socket
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from itertools import count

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

# One for the verdict, and one for the feedback on a wrong answer.
_SPARES = 2
# A child's dry run (`rehearse`) uses idle time. With this many children at work, there is none.
_CROWD = 2
_ANSWER_SECONDS = 60
_DYING_SECONDS = 0.002


class LinuxSandbox(Sandbox):
    confined = True
    description = "Code runs confined by the kernel, with no files, network or other processes."

    def __init__(self, *, use_landlock: bool) -> None:
        self._use_landlock = use_landlock
        self._lock = threading.Lock()
        # Other libraries are slow to load and to fork, so each gets a server when first needed.
        self._servers = {NUMPY: _ForkServer(NUMPY, use_landlock)}

    @property
    def fork_server_pid(self) -> int:
        return self._servers[NUMPY].process.pid

    def take_child(self, runtime: Runtime) -> Child:
        with self._lock:
            return self._server_of(runtime).take_child()

    def prepare(self, runtime: Runtime) -> None:
        with self._lock:
            self._server_of(runtime)

    def close(self) -> None:
        with self._lock:
            while self._servers:
                self._servers.popitem()[1].close()

    def _server_of(self, runtime: Runtime) -> "_ForkServer":
        if not self._servers:
            raise SandboxError("The sandbox is closed.")
        server = self._servers.get(runtime)
        if server is None or server.has_died():
            if server:
                server.close()
            server = self._servers[runtime] = _ForkServer(runtime, self._use_landlock)
        return server


class _ForkServer:
    def __init__(self, runtime: Runtime, use_landlock: bool) -> None:
        call = f"forkserver.main({runtime.name!r}, {use_landlock=})"
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_ANSWER_SECONDS)
        with theirs:
            self.process = subprocess.Popen(
                interpreter_command(call, [*runtime.packages, "landlockpy", "pyseccomp"]),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=interpreter_environment(),
                cwd="/",
                start_new_session=True,
            )
        self._names = count()
        self._lock = threading.RLock()
        self._last_words = ""
        self._at_work: set[bytes] = set()
        self._spares = deque(self._order_child() for _ in range(_SPARES))

    def take_child(self) -> "_ForkedChild":
        with self._lock:
            child = self._take_spare() or self._order_child()
            self._at_work.add(child.name)
            return child

    def release(self, name: bytes) -> None:
        # A replacement is ordered only now, so that forking doesn't compete with judging.
        with self._lock, suppress(OSError):
            self._at_work.discard(name)
            self._control.send(b"end " + name)
            if len(self._spares) < _SPARES:
                self._spares.append(self._order_child())

    def returncode_of(self, name: bytes) -> int | None:
        """None while the child lives. Only its parent can tell how it ended."""
        with self._lock:
            with suppress(OSError):
                self._control.send(b"poll " + name)
                if answer := self._control.recv(32):
                    return None if answer == b"alive" else int(answer)
            raise SandboxError(f"The fork server stopped. {self.close()}".strip())

    def has_died(self) -> bool:
        with self._lock:
            return self._control.fileno() < 0 or _hung_up(self._control)

    def close(self) -> str:
        """Stop the server, and its children with it. Returns the last line of its errors."""
        with self._lock:
            if self._control.fileno() >= 0:
                self._control.close()
                while self._spares:
                    self._spares.pop().socket.close()
                self.process.kill()
                _, errors = self.process.communicate()
                self._last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
            return self._last_words

    def _take_spare(self) -> "_ForkedChild | None":
        while self._spares:
            if not _hung_up((child := self._spares.popleft()).socket):
                return child
            child.end()
            if self.has_died():
                break
        return None

    def _order_child(self) -> "_ForkedChild":
        name = (b"hurried %d" if len(self._at_work) >= _CROWD else b"%d") % next(self._names)
        ours, theirs = socket.socketpair()
        # If the server has died, the child reads as gone and reports that.
        with theirs, suppress(OSError):
            socket.send_fds(self._control, [b"fork " + name], [theirs.fileno()])
        return _ForkedChild(self, name, ours)


class _ForkedChild(Child):
    def __init__(self, server: _ForkServer, name: bytes, link: socket.socket) -> None:
        self._server = server
        self.name = name
        self._unsent = b""
        self._poll = select.poll()
        self._poll.register(link, select.POLLIN)
        self.socket = link
        link.setblocking(False)

    def send(self, data: bytes) -> None:
        self._unsent += data
        try:
            self._unsent = self._unsent[self.socket.send(self._unsent, socket.MSG_NOSIGNAL) :]
        except BlockingIOError:
            pass
        except ConnectionError:
            self._unsent = b""
        self._poll.modify(self.socket, select.POLLIN | (select.POLLOUT if self._unsent else 0))

    def receive(self, timeout: float) -> bytes | None:
        if not self._poll.poll(timeout * 1000):
            return None
        if self._unsent:
            self.send(b"")
        try:
            data = self.socket.recv(65536)
        except BlockingIOError:
            return None
        except ConnectionError:
            data = b""
        if data:
            return data
        # The link closes just before the process ends, or earlier if the code closes it.
        if (returncode := self._server.returncode_of(self.name)) is None:
            time.sleep(_DYING_SECONDS)
            return None
        raise_if_ended_from_outside(returncode)
        return b""

    def end(self) -> None:
        self._server.release(self.name)
        self.socket.close()


def _hung_up(link: socket.socket) -> bool:
    poll = select.poll()
    poll.register(link, select.POLLHUP)
    return bool(poll.poll(0))
