"""The libraries on offer. To add one, subclass `Runtime` in a file here and name it in `_KINDS`."""

import re
from collections.abc import Sequence
from functools import partial
from pkgutil import resolve_name

from judge.sandbox.runtime import Runtime

# As "file:Class". Where a solution could have several, it gets the last.
_KINDS = ("numpy:NumPy", "scipy:SciPy", "torch:Torch", "torch:TorchAndSciPy")

RUNTIMES: dict[str, Runtime] = {
    each.name: each for each in (resolve_name(f"{__name__}.{kind}")() for kind in _KINDS)
}
NUMPY = RUNTIMES["numpy"]


def runtime_for(source: str, allowed: Sequence[str]) -> Runtime:
    """Of those that are installed. If the code needs another, its child will say so."""
    imports, permitted = partial(may_import, source), {name.partition(".")[0] for name in allowed}
    suited = (each for each in reversed(RUNTIMES.values()) if each.suits(imports, permitted))
    return next((each for each in suited if each.is_installed), NUMPY)


def may_import(source: str, package: str) -> bool:
    """By pattern, because only the sandbox may parse a learner's code."""
    statement = rf"import\b[^\n#;:]*[ ,]{package}\b|from +{package}\b[\w.]* +import\b"
    pattern = rf"(?m)(?:^|[;:])[ \t]*+(?:{statement})"
    return package in source and re.search(pattern, source) is not None
