"""Runs one test in the learner's child, which gets this file as the source of a step."""

import ast
import io
import sys
from contextlib import nullcontext, redirect_stdout
from typing import Any

import numpy as np

_USUAL_PRINTING: dict[str, Any] = {"precision": 8, "suppress": False, "threshold": 1000}


def run_snippet(snippet: str) -> str:
    """What the snippet itself prints. The solution's prints go where they always do."""
    tree = ast.parse(snippet)
    prints = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "print"]
    for node in prints:
        node.id = "_print_for_the_test"
    printed = io.StringIO()

    def print_for_the_test(*values: object, **options: Any) -> None:
        # A learner may have shortened NumPy's printing, for their own debugging.
        with nullcontext() if "printoptions" in snippet else np.printoptions(**_USUAL_PRINTING):
            print(*values, **{"file": printed, **options})

    namespace = vars(sys.modules["solution"])
    namespace.update(_print_for_the_test=print_for_the_test, __name__="__main__")
    # A test that has no print of its own is about what the solution prints.
    with nullcontext() if prints else redirect_stdout(printed):
        exec(compile(tree, "<test>", "exec"), namespace)
    return printed.getvalue()
