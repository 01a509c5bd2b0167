"""Lines that several commands print."""

import os
import shlex
import subprocess
from collections.abc import Sequence

from judge.display.terminal import plain, say


def complain(error: Exception) -> None:
    say(plain("Error: ", "bold red"), str(error), stderr=True)


def suggest(purpose: str, words: Sequence[object], options: Sequence[str]) -> None:
    """Print a command that can be pasted into a shell as it stands."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    command = join(["mljudge", *map(str, words), *options])
    say(plain(f"{purpose}: ", "dim"), plain(command, "bold"))
