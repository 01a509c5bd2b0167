"""Takes one case through its steps."""

import ast
import random
import re
from collections.abc import Callable, Sequence
from copy import copy
from types import CodeType
from typing import Any
from zlib import crc32

import numpy as np

from judge.sandbox.inside import failures
from judge.sandbox.inside.arrays import as_arrays, contents
from judge.sandbox.inside.unreturned import WATCH, Watch, compile_watched
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.runtime import Runtime

Execute = Callable[[CodeType, dict[str, Any]], None]
"""Runs one step, and may watch it."""


class Script:
    """The child's form of a `judge.sandbox.job.Plan`."""

    def __init__(
        self,
        runtime: Runtime,
        entry_points: list[str],
        inputs: list[str],
        steps: list[str],
        results: list[str],
        arrays: list[str],
        setup: str = "",
        imports: str = "",
        dtypes: dict[str, Any] | None = None,
        precision: str = "float64",
        unchanged: Sequence[str] = (),
        seeded: bool = False,
    ) -> None:
        self.runtime = runtime
        self.uses_library = True
        """Otherwise the code only seems to import it, and is given NumPy's arrays."""
        runtime.use_precision(precision)
        self._unchanged = unchanged
        self._seeded = seeded
        self.entry_points = entry_points
        self.setup = compile(setup, "<setup>", "exec", dont_inherit=True)
        self._imports = compile(imports, "<imports>", "exec") if imports else None
        self._inputs = inputs
        self._steps = [(step, compile_watched(step), _inputs_of(step, inputs)) for step in steps]
        self._results = results
        kinds = dict.fromkeys(arrays) | (dtypes or {})
        self._arrays = {inputs.index(name): dtype for name, dtype in kinds.items()}
        self.position: int | None = None
        """The step in hand."""

    def without_results(self) -> "Script":
        """For inputs whose answers nobody reads, and which may be too large to send."""
        script = copy(self)
        script._results, script._unchanged = [], ()
        return script

    def run(
        self, namespace: dict[str, Any], wire_args: list[Any], execute: Execute = exec
    ) -> dict[str, Any]:
        self.position = None
        entry_points = {}
        for name in self.entry_points:
            if not callable(namespace.get(name)):
                raise failures.missing_function(name, namespace)
            entry_points[name] = namespace[name]
        watch = Watch()
        scope: dict[str, Any] = {WATCH: watch, "_script": self}
        if self._seeded:
            self.seed(crc32(repr(wire_args).encode()))
        lent: list[tuple[str, Any, Any]] = []
        if self._imports:
            exec(self._imports, scope)
        results = {}
        for position, (text, code, named) in enumerate(self._steps):
            self.position = position
            # Fresh for each step, so that a method which changes its arguments harms no other.
            scope["_arguments"] = args = self._arguments(wire_args, named)
            for index, name in named.items():
                if index < len(args):
                    scope[name] = value = args[index]
                    if name in self._unchanged:
                        lent.append((name, value, contents(value, self.runtime.to_plain)))
            scope |= entry_points
            try:
                execute(code, scope)
            except (TypeError, ValueError, AttributeError, AssertionError) as error:
                if fault := watch.blame(error):
                    self.position = None  # The step that failed is not the one at fault.
                    raise fault from None
                if isinstance(error, TypeError) and not failures.learners_frames(error):
                    _check_call(text, scope)
                raise
            for name, value, before in lent:
                if contents(value, self.runtime.to_plain) != before:
                    raise failures.ArgumentChanged(name)
            # Taken now, since a later step may change the object.
            for name in self._results:
                if name in scope and name not in results:
                    results[name] = encode(scope[name], packed=True, to_plain=self.runtime.to_plain)
        return results

    def to_argument(self, array: Any) -> Any:
        return self.runtime.to_argument(array) if self.uses_library else array

    def seed(self, number: int) -> None:
        for seed in (random.seed, np.random.seed, self.runtime.seed):
            seed(number)

    def _arguments(self, wire_args: list[Any], named: dict[int, str]) -> list[Any]:
        """Only those that are named need be fit for use."""
        if not self._arrays:
            return list(decode(wire_args))
        args = wire_args.copy()
        for index in named:
            if index < len(args) and index in self._arrays:
                args[index] = as_arrays(args[index], self._arrays[index], self.to_argument)
            elif index < len(args):
                args[index] = decode(args[index])
        return args


def _inputs_of(step: str, inputs: list[str]) -> dict[int, str]:
    words = set(re.findall(r"\w+", step))
    return {i: name for i, name in enumerate(inputs) if name in words or "_arguments" in words}


def _check_call(step: str, scope: dict[str, Any]) -> None:
    """Raise a plain message if the step's call does not fit the learner's parameters."""
    match ast.parse(step).body:
        case [ast.Assign(value=ast.Call() as call) | ast.Expr(ast.Call() as call)]:
            if isinstance(call.func, (ast.Name, ast.Attribute)) and not call.keywords:
                name, args = ast.unparse(call.func), ast.unparse(ast.List(call.args))
                failures.check_parameters(name, eval(name, scope), eval(args, scope))
