"""Lines that several commands print."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from judge.catalog.catalog import UnknownProblem
from judge.client.base import Client
from judge.models.hunt import is_hunt_name
from judge.models.problem import Summary
from judge.models.public import InInterview
from judge.models.round import round_kind
from judge.terminal.console import plain, say

if TYPE_CHECKING:  # Start-up.
    from judge.models.study import StudyTask
    from judge.progress.overview import LearnerProgress


def print_error(error: Exception) -> None:
    advice = " `mljudge list` shows all." if isinstance(error, UnknownProblem) else ""
    if isinstance(error, InInterview):
        advice = " `mljudge interview` shows it."
    say(plain("Error: ", "bold red"), f"{error}{advice}", stderr=True)


def suggest_next(client: Client, progress: "LearnerProgress") -> None:
    if any(each.seconds_left for each in client.study().interviews()):
        suggest(client, "Your mock interview is under way", "interview")
    elif progress.up_next:
        suggest(client, "Next", "show", progress.up_next[0].problem)


def suggest_task(client: Client, lead: str, task: "StudyTask") -> None:
    if not task.problem:
        words = ["interview", "--start"]
    elif task.kind == "hunt" and not is_hunt_name(task.problem):
        words = ["hunt", task.problem]
    else:
        words = ["start" if round_kind(task.problem) == "practice" else "show", task.problem]
    suggest(client, f"{lead} {task.title}", *words)


def suggest(client: Client, purpose: str, *words: Summary | Path | str) -> None:
    """Print a command that can be pasted into a shell as it stands."""
    texts = (client.catalog.address(w) if isinstance(w, Summary) else str(w) for w in words)
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    say(plain(f"{purpose}: ", "dim"), plain(join(["mljudge", *texts, *client.options]), "bold"))
