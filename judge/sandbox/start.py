"""Chooses a back end. Light to import, so that a command can start it before anything else."""

import os
import sys

from judge.errors import UserError
from judge.sandbox.base import Sandbox

_ON_LINUX = ("landlock", "seccomp")


def start_sandbox(kind: str | None = None) -> Sandbox:
    """Return at once, while the back end warms up."""
    kinds = (*_ON_LINUX, "process") if sys.platform == "linux" else ("process",)
    kind = kind or os.environ.get("MLJUDGE_SANDBOX") or kinds[0]
    if kind not in kinds:
        raise UserError(f"MLJUDGE_SANDBOX is {kind!r}. Here it can be: {', '.join(kinds)}.")
    if kind in _ON_LINUX:
        from judge.sandbox.linux import LinuxSandbox  # noqa: PLC0415 (Linux only)

        return LinuxSandbox(use_landlock=kind == "landlock")
    from judge.sandbox.portable import PortableSandbox  # noqa: PLC0415 (start-up)

    return PortableSandbox()
