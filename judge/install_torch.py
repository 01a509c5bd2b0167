"""Adds PyTorch's CPU build to this Python. It needs only the standard library, to run first.

On Linux the usual index has only the CUDA build, which is several gigabytes larger.
"""

import subprocess
import sys
from importlib.util import find_spec

REQUIREMENT = "torch==2.13.0"


def install() -> bool:
    if not find_spec("pip"):
        _run("ensurepip")
    pip = ("pip", "install", "--quiet", "--disable-pip-version-check")
    # pip's own settings come first: they may name a mirror or a folder that has this build.
    if _run(*pip, f"{REQUIREMENT}+cpu", stderr=subprocess.DEVNULL):
        return True
    # uv knows where PyTorch publishes it.
    from_pytorch = ("--torch-backend", "cpu", "--compile-bytecode", "--python", sys.executable)
    return _run(*pip, "uv>=0.7") and _run("uv", "pip", "install", *from_pytorch, REQUIREMENT)


def _run(*words: str, stderr: int | None = None) -> bool:
    return subprocess.run([sys.executable, "-m", *words], stderr=stderr).returncode == 0


if __name__ == "__main__":
    sys.exit(not install())
