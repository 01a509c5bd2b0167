"""Lines that several commands print."""

import os
import shlex
import subprocess
from collections.abc import Sequence

from judge.catalog.catalog import UnknownProblem
from judge.terminal.console import plain, say


def complain(error: Exception) -> None:
    advice = " `mljudge list` shows all." if isinstance(error, UnknownProblem) else ""
    say(plain("Error: ", "bold red"), f"{error}{advice}", stderr=True)


def suggest(purpose: str, words: Sequence[object], options: Sequence[str]) -> None:
    """Print a command that can be pasted into a shell as it stands."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    command = join(["mljudge", *map(str, words), *options])
    say(plain(f"{purpose}: ", "dim"), plain(command, "bold"))
