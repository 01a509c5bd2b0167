"""Forks single-use children from a warm interpreter.

A child can read all that this process ever held, so it is handed descriptors and nothing else.
"""

import gc
import os
import signal
import socket
import sys
from typing import NoReturn

import numpy as np

from judge.sandbox.inside import runner
from judge.sandbox.inside.channel import Channel
from judge.sandbox.inside.confine import Walls
from judge.sandbox.inside.preload import close_standard_streams, forget_the_host, preload
from judge.sandbox.inside.rehearsal import rehearse


def main() -> None:
    control = socket.socket(fileno=0)
    options = sys.argv[1].split()
    preload(with_scipy="scipy" in options)
    forget_the_host()
    walls = Walls(use_landlock="landlock" in options)
    # OpenBLAS maps its work area on first use, which must not count against a learner.
    np.ones((128, 128)) @ np.ones((128, 128))
    # Here too, so that a child which skips its own rehearsal has loaded all that the others have.
    rehearse()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    gc.freeze()

    children: dict[bytes, int] = {}
    while True:
        # A name with a descriptor asks for a child; the same name alone ends it.
        name, descriptors, _, _ = socket.recv_fds(control, 32, 1)
        if not name:
            os._exit(0)
        if descriptors:
            if (pid := os.fork()) == 0:
                _live(descriptors[0], walls, hurried=name.startswith(b"hurried"))
            children[name] = pid
            os.close(descriptors[0])
        elif name in children:
            pid = children.pop(name)
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _live(descriptor: int, walls: Walls, *, hurried: bool) -> NoReturn:
    try:
        channel = Channel(descriptor, descriptor)
        try:
            close_standard_streams()
            np.random.seed()
            if not hurried:
                rehearse()
            walls.enter()
        except Exception as error:
            channel.send({"error": repr(error)})
        else:
            gc.enable()
            channel.greet()
            runner.serve(channel)
    finally:
        os._exit(0)
