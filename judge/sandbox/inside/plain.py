"""The portable back end's child: an ordinary process that confines nothing."""

import gc
import os
import sys

from judge.sandbox.inside import runner
from judge.sandbox.inside.channel import Channel
from judge.sandbox.inside.preload import close_standard_streams, forget_the_host, preload


def main() -> None:
    channel = Channel(os.dup(0), os.dup(1))
    preload(with_scipy="scipy" in sys.argv[1])
    close_standard_streams()
    forget_the_host()
    gc.enable()
    channel.greet()
    runner.serve(channel)
