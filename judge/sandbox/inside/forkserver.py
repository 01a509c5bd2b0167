"""Forks single-use children from a warm interpreter.

A child can read all that this process ever held, so it is handed descriptors and nothing else.
"""

import gc
import io
import os
import random
import signal
import socket
import sys
from typing import NoReturn

import numpy as np

from judge.sandbox.inside import runner
from judge.sandbox.inside.channel import Channel
from judge.sandbox.inside.confine import Walls, die_with
from judge.sandbox.inside.huge_pages import use_huge_pages
from judge.sandbox.inside.preload import close_standard_streams, forget_the_host, preload
from judge.sandbox.inside.rehearsal import rehearse
from judge.sandbox.runtime import Runtime
from judge.sandbox.runtimes import RUNTIMES


def main(name: str, *, use_landlock: bool) -> None:
    control = socket.socket(fileno=0)
    runtime = RUNTIMES[name]
    preload(runtime)
    forget_the_host()
    walls = Walls(runtime, use_landlock=use_landlock)
    # Here too, so that a child which skips its own rehearsal has loaded all that the others have.
    rehearse()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    gc.freeze()
    use_huge_pages()

    # If the host ignores this signal, the kernel would throw away how each child ended.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _serve(control, walls, runtime)


def _serve(control: socket.socket, walls: Walls, runtime: Runtime) -> NoReturn:
    server_pid = os.getpid()
    children: dict[bytes, int] = {}
    while True:
        message, descriptors, _, _ = socket.recv_fds(control, 64, 1)
        match message.split(maxsplit=1):
            case [b"fork", name]:
                if (pid := os.fork()) == 0:
                    hurried = name.startswith(b"hurried")
                    _live(descriptors[0], server_pid, walls, runtime, hurried=hurried)
                children[name] = pid
                os.close(descriptors[0])
            case [b"poll", name]:
                control.send(_fate_of(children[name]))
            case [b"end", name]:
                if pid := children.pop(name, 0):
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
            case _:
                os._exit(0)


def _fate_of(pid: int) -> bytes:
    # Not reaped yet, so that its number can't pass to another process before it is ended.
    ending = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    if ending is None:
        return b"alive"
    return b"%d" % (ending.si_status if ending.si_code == os.CLD_EXITED else -ending.si_status)


def _live(
    descriptor: int, server_pid: int, walls: Walls, runtime: Runtime, *, hurried: bool
) -> NoReturn:
    try:
        channel = Channel(io.BufferedReader(io.FileIO(descriptor, closefd=False)), descriptor)
        try:
            die_with(server_pid)
            close_standard_streams()
            if not hurried:
                rehearse()
                runtime.rehearse()
            for seed in (random.seed, np.random.seed, runtime.seed):
                seed(int.from_bytes(os.urandom(4)))
            walls.enter()
        except Exception as error:
            channel.send({"error": repr(error)})
        else:
            gc.enable()
            channel.greet()
            runner.serve(channel, runtime)
    finally:
        os._exit(0)
