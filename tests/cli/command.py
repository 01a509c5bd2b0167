import io
import os
import subprocess
import sys
import sysconfig
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from judge.cli import entry

COMMAND = Path(sysconfig.get_path("scripts"), "mljudge")

RIGHT = "def double(values):\n    return [2 * v for v in values]\n"
WRONG = "def double(values):\n    return [3 * v for v in values]\n"
WRONG_ON_NEGATIVES = "def double(values):\n    return [2 * abs(v) for v in values]\n"


def saved(code, name="mine.py"):
    Path(name).write_bytes(code if isinstance(code, bytes) else code.encode())
    return name


def run_in_a_process(words, environment):
    return subprocess.run(
        [COMMAND, *words],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=60,
    )


def run_here(sandbox, words, environment):
    """The same command, without the half second that a process takes to import it."""
    streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", "replace") for _ in range(2)]
    with (
        pytest.MonkeyPatch.context() as patch,
        redirect_stdout(streams[0]),
        redirect_stderr(streams[1]),
    ):
        patch.setattr(sys, "argv", ["mljudge", *map(str, words)])
        for name, value in environment.items():
            patch.setenv(name, value)
        status = entry.call(judges=False, running=sandbox)
    for stream in streams:
        stream.seek(0)
    return subprocess.CompletedProcess(words, status, *(stream.read() for stream in streams))
