"""Starts and ends the process. A verdict takes milliseconds, so these are most of a call's time."""

import gc
import io
import os
import sys

from judge.errors import UserError

FAULT = 2
_SHORT_LIVED = (["run"], ["submit"], ["try"])


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.argv[1:2] not in _SHORT_LIVED:
        sys.exit(_call())

    # Collecting garbage while importing, and freeing every object at the end, would be wasted.
    gc.disable()
    # Pydantic would read every installed package's metadata in search of plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    status = _call()
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)


def _call() -> int:
    try:
        from judge.cli.app import app

        app(prog_name="mljudge")
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
    except (UserError, OSError) as error:
        from judge.cli.messages import complain

        complain(error)
    except Exception:
        # Left alone, Python would exit with 1, which means that the learner's code is wrong.
        import traceback

        traceback.print_exc()
    return FAULT
