"""What follows from a reference's library and a problem's dtypes, so that no author writes it."""

import ast
import re
from pathlib import Path
from typing import Any

from judge.formats.format import Compiled
from judge.formats.native.reference import PythonFile, read_python
from judge.models.library import Library
from judge.models.problem import ProblemSettings, Tolerance
from judge.sandbox.inside.rules import imports_of

TORCH_SOLUTION = "solutions/accepted/pytorch.py"

# A float32 rounds at 6e-8 of a sum's largest term, and a layer or two magnifies that.
_SINGLE_PRECISION = Tolerance(relative=1e-4, absolute=1e-4)
_ARRAY_TYPE = re.compile(r"\b(?:np|numpy)\.ndarray\b")


def library_fields(
    out: Compiled, settings: ProblemSettings, reference: PythonFile, starter: str
) -> dict[str, Any]:
    """Of a `Problem`."""
    libraries = _libraries_of(settings, reference.tree)
    fields: dict[str, Any] = {"libraries": libraries, "starter": starter}
    if libraries == ["torch"]:
        fields["starter"] = _in_torch(starter)
    elif "torch" in libraries:
        fields["starters"] = {"torch": _in_torch(starter)}
        out.linked.append(TORCH_SOLUTION)
        if shown := out.read(TORCH_SOLUTION, _source_of, optional=True):
            fields["references"] = {"torch": shown}
    if settings.dtypes and not any("float64" in dtype for dtype in settings.dtypes.values()):
        fields["precision"] = "float32"
        if "tolerance" not in settings.model_fields_set:
            fields["tolerance"] = _SINGLE_PRECISION
    return fields


def _libraries_of(settings: ProblemSettings, reference: ast.Module) -> list[Library]:
    if imports_of("torch", reference, [settings.function]):
        return ["torch"]
    if {"numpy", "torch"} & set(settings.banned):
        return ["numpy"]
    return sorted(set(settings.libraries))


def _in_torch(starter: str) -> str:
    """It imports torch whatever else it does, since that is what chooses the library."""
    starter = _ARRAY_TYPE.sub("torch.Tensor", starter)
    if not re.search(r"\bnp\.", starter):
        starter = starter.replace("import numpy as np\n", "import torch\n")
    if re.search(r"(?m)^import torch$", starter):
        return starter
    if own := re.search(r"(?m)^(?:import|from) (?:torch|numpy)\b", starter):
        return f"{starter[: own.start()]}import torch\n{starter[own.start() :]}"
    if not (standard := list(re.finditer(r"(?m)^(?:import|from) .*\n", starter))):
        gap = "\n\n" if starter.startswith(("def ", "class ")) else "\n"
        return f"import torch\n{gap}{starter}"
    return f"{starter[: standard[-1].end()]}\nimport torch\n{starter[standard[-1].end() :]}"


def _source_of(path: Path) -> str:
    return read_python(path).source
