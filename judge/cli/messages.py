"""Lines that several commands print."""

import os
import shlex
import subprocess
from pathlib import Path

from judge.catalog.catalog import UnknownProblem
from judge.client.base import Client
from judge.models.problem import Summary
from judge.terminal.console import plain, say


def complain(error: Exception) -> None:
    advice = " `mljudge list` shows all." if isinstance(error, UnknownProblem) else ""
    say(plain("Error: ", "bold red"), f"{error}{advice}", stderr=True)


def suggest(client: Client, purpose: str, *words: Summary | Path | str) -> None:
    """Print a command that can be pasted into a shell as it stands."""
    texts = (client.catalog.address(w) if isinstance(w, Summary) else str(w) for w in words)
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    say(plain(f"{purpose}: ", "dim"), plain(join(["mljudge", *texts, *client.options]), "bold"))
