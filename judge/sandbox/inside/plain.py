"""The portable back end's child: an ordinary process that confines nothing."""

import gc
import io
import os
import sys
import threading
from queue import SimpleQueue
from typing import NoReturn

from judge.sandbox.inside import limits, runner
from judge.sandbox.inside.channel import Channel
from judge.sandbox.inside.preload import close_standard_streams, forget_the_host, preload
from judge.sandbox.runtimes import RUNTIMES

if sys.platform != "win32":
    import resource


def main(name: str) -> None:
    from_host, to_host = os.dup(0), os.dup(1)
    preload(RUNTIMES[name])
    close_standard_streams()
    forget_the_host()
    _limit_cpu_time()
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[from_host, requests], daemon=True).start()
    channel = Channel(iter(requests.get, None), to_host)
    gc.freeze()  # Or the learner would pay for a first collection of all that is loaded.
    gc.enable()
    try:
        channel.greet()
        runner.serve(channel, RUNTIMES[name])
    finally:
        os._exit(0)


def _listen(from_host: int, requests: SimpleQueue[bytes]) -> NoReturn:
    """Ends the process when the host has gone, even in the middle of an endless loop."""
    for line in io.BufferedReader(io.FileIO(from_host)):
        requests.put(line)
    os._exit(0)


def _limit_cpu_time() -> None:
    """For a loop inside C, which never lets the listening thread run."""
    if sys.platform != "win32":
        _, ceiling = resource.getrlimit(resource.RLIMIT_CPU)
        if ceiling == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_CPU, (limits.BACKSTOP_CPU_SECONDS, ceiling))
