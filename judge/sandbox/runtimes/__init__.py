"""The libraries on offer. To add one, subclass `Runtime` in a file here and name it in `_KINDS`."""

import re
from collections.abc import Sequence
from pkgutil import resolve_name

from judge.sandbox.runtime import Runtime

# As "file:Class". Where a solution could have several, it gets the last.
_KINDS = ("numpy:NumPy", "scipy:SciPy")

RUNTIMES: dict[str, Runtime] = {
    kind.package: kind() for kind in (resolve_name(f"{__name__}.{name}") for name in _KINDS)
}
NUMPY = RUNTIMES["numpy"]


def runtime_for(source: str, allowed: Sequence[str]) -> Runtime:
    permitted = {name.partition(".")[0] for name in allowed}
    for package, runtime in reversed(RUNTIMES.items()):
        if package in permitted if runtime.on_request else _imports(source, package):
            return runtime
    return NUMPY


def _imports(source: str, package: str) -> bool:
    # By pattern, because only the sandbox may parse a learner's code.
    statement = rf"import\b[^\n#]*[ ,]{package}\b|from +{package}\b\S* +import\b"
    return re.search(rf"(?m)^[ \t]*+(?:{statement})", source) is not None
