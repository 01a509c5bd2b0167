"""Traces a step's error to the learner's function that returned None to it."""

import ast
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

from judge.sandbox.inside import failures

WATCH = "_watched"


def compile_watched(step: str) -> CodeType:
    """Each call whose value the step uses goes through the name `WATCH`."""
    tree = ast.parse(step)
    nodes = [n for top in tree.body if not isinstance(top, ast.FunctionDef) for n in ast.walk(top)]
    unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
    match tree.body:
        case [ast.Assign([ast.Name("_result")], value)]:  # A plain function's goes to the host.
            unused.add(value)
    for node in nodes:
        if isinstance(node, ast.Call) and node not in unused:
            node.func = ast.Call(ast.Name(WATCH, ast.Load()), [node.func], [])
    return compile(ast.fix_missing_locations(tree), "<step>", "exec", dont_inherit=True)


class Watch:
    """Over one case."""

    def __init__(self) -> None:
        self._culprit: FunctionType | None = None
        self._is_passing_none = False

    def __call__(self, callee: Callable[..., Any]) -> Callable[..., Any]:
        function = getattr(callee, "__func__", callee)
        if type(function) is not FunctionType or function.__code__.co_filename != failures.FILENAME:
            return callee

        def watched(*args: Any, **options: Any) -> Any:
            self._is_passing_none = bool(self._culprit) and any(arg is None for arg in args)
            value = callee(*args, **options)
            self._is_passing_none = False
            if value is None and not self._culprit:
                self._culprit = function
            return value

        return watched

    def blame(self, error: Exception) -> failures.WrongInterface | None:
        """The true fault, if the step failed on a None that it was given."""
        if not self._culprit:
            return None
        if self._is_passing_none or (
            not failures.learners_frames(error) and "NoneType" in str(error)
        ):
            message = (
                f"{self._culprit.__qualname__} returned None, but the test goes on to use its "
                "answer. Is it still to be written, or is a return statement missing?"
            )
            return failures.WrongInterface(message, self._culprit)
        return None
