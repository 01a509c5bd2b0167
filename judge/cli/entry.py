"""Starts and ends the process. A verdict takes milliseconds, so these are most of a call's time."""

import gc
import io
import os
import sys
import traceback
from contextlib import nullcontext

from judge.cli.deferred import defer_import
from judge.errors import UserError
from judge.sandbox.base import Sandbox
from judge.sandbox.start import start_sandbox

FAULT = 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.
_SHORT_LIVED = ("run", "submit", "try", "explain")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a pipe or a file in a code page that has no ✓ and no maths.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    command = sys.argv[1] if len(sys.argv) > 1 else None
    # Only a guess, for a head start: a command that finds no sandbox starts its own.
    is_local = not (os.environ.get("MLJUDGE_SERVER") or any("--server" in w for w in sys.argv))
    if command not in _SHORT_LIVED:
        sys.exit(call(judges=is_local and command == "watch"))

    # Collecting garbage while importing, and freeing every object at the end, would be wasted.
    gc.disable()
    # Pydantic would read every installed package's metadata in search of plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    if is_local and not os.environ.get("MLJUDGE_DATABASE_URL"):
        # SQLAlchemy and Pydantic import these, and on SQLite use neither.
        defer_import("asyncio", "iscoroutine")
        defer_import("importlib.metadata", "entry_points")
    status = call(judges=is_local)
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)


def call(*, judges: bool, running: Sandbox | None = None) -> int:
    """The exit status of the command in `sys.argv`. One that `judges` gets a new sandbox."""
    try:
        # The fork server loads NumPy on another core while this process imports the rest.
        with start_sandbox() if judges else nullcontext(running) as sandbox:
            from judge.cli.app import app  # noqa: PLC0415

            app(prog_name="mljudge", obj=sandbox)
    except SystemExit as stop:
        # For a closed pipe Typer and Rich exit with 1, which means that the code is wrong.
        is_unread = isinstance(stop.__context__, BrokenPipeError)
        return _PIPE_CLOSED if is_unread else int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (UserError, OSError) as error:
        from judge.cli.messages import print_error  # noqa: PLC0415 (as `app` is)

        print_error(error)
    except Exception:
        # Left alone, Python would exit with 1, which means that the learner's code is wrong.
        traceback.print_exc()
    return FAULT
