"""What every back end provides."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from judge.paths import PACKAGE_DIR
from judge.sandbox.runtime import Runtime


class SandboxError(Exception):
    """The sandbox failed, through no fault of the code in it."""


class RuntimeMissing(SandboxError):
    """The code needs a library that is an extra, and is not installed."""

    def __init__(self, runtime: Runtime) -> None:
        is_clone = (PACKAGE_DIR.parent / "Makefile").exists()
        command = f"make {runtime.package}" if is_clone else f"mljudge install-{runtime.package}"
        super().__init__(f"{runtime.title} is not installed. To add it, run: {command}")


class Child(ABC):
    """One single-use process."""

    has_memory_limit = True
    """Otherwise only the host's watch on its size holds it back."""

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Queue bytes for the child. Never blocks, since the child may never read them."""

    @abstractmethod
    def receive(self, timeout: float) -> bytes | None:
        """Some bytes; `b""` once the child's code has ended it; None if nothing came in time.

        Raises `SandboxError` if something else ended it.
        """

    @abstractmethod
    def end(self) -> None: ...


class Sandbox(ABC):
    confined: bool
    description: str

    @abstractmethod
    def take_child(self, runtime: Runtime) -> Child: ...

    @abstractmethod
    def close(self) -> None: ...

    def prepare(self, runtime: Runtime) -> None:  # noqa: B027
        """Told that children of this runtime will soon be wanted. Never waits."""

    def charge(self, seconds: float) -> None:  # noqa: B027
        """Told of the time that a child uses, as it uses it. One with a budget may raise."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def interpreter_command(call: str, packages: Sequence[str]) -> list[str]:
    """Make a call into `inside`, seeing only the standard library and `packages`."""
    folders = dict.fromkeys([PACKAGE_DIR.parent, *map(_folder_holding, packages)])
    module = call.partition(".")[0]
    boot = (
        "import gc, sys; gc.disable(); sys.path += sys.argv[1:]; "
        f"from judge.sandbox.inside import {module}; {call}"
    )
    return [sys.executable, "-SP", "-Xutf8", "-c", boot, *map(str, folders)]


def interpreter_environment() -> dict[str, str]:
    needed_to_start = ("LD_LIBRARY_PATH", "SYSTEMROOT")
    choices_of_kernel = ("OPENBLAS_CORETYPE", "NPY_DISABLE_CPU_FEATURES")
    kept = needed_to_start + choices_of_kernel
    return {
        **{name: os.environ[name] for name in kept if name in os.environ},
        # With more threads, a tight memory limit hangs BLAS.
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        # Otherwise MKL starts OpenMP even for one thread, which aborts when the walls refuse it.
        "MKL_THREADING_LAYER": "SEQUENTIAL",
        # PyTorch would start threads for a GPU, which no fork survives, and look for plug-ins.
        "CUDA_VISIBLE_DEVICES": "",
        "TORCH_DEVICE_BACKEND_AUTOLOAD": "0",
        # Code that depends on the order of a set gets the same verdict every time.
        "PYTHONHASHSEED": "0",
    }


def _folder_holding(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise SandboxError(f"The package {package} is not installed.")
    origin = Path(spec.origin)
    return origin.parent.parent if spec.submodule_search_locations else origin.parent
