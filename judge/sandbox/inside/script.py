"""Takes one case through its steps."""

import ast
from typing import Any

import numpy as np

from judge.sandbox.inside import failures
from judge.sandbox.inside.unreturned import WATCH, Watch, compile_watched
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.runtime import Runtime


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
    ) -> None:
        self.runtime = runtime
        self.entry_points = entry_points
        self.setup = compile(setup, "<setup>", "exec", dont_inherit=True)
        self._imports = compile(imports, "<imports>", "exec") if imports else None
        self._inputs = inputs
        self._steps = [(step, compile_watched(step)) for step in steps]
        self._results = results
        self._arrays = [inputs.index(name) for name in arrays]
        self.position: int | None = None
        """The step in hand."""

    def run(self, namespace: dict[str, Any], wire_args: list[Any]) -> dict[str, Any]:
        self.position = None
        entry_points = {name: namespace.get(name) for name in self.entry_points}
        for name, value in entry_points.items():
            if not callable(value):
                raise failures.missing_function(name, namespace)
        watch = Watch()
        scope: dict[str, Any] = {WATCH: watch}
        if self._imports:
            exec(self._imports, scope)
        results = {}
        for position, (text, code) in enumerate(self._steps):
            self.position = position
            # Fresh for each step, so that a method which changes its arguments harms no other.
            scope |= self._arguments(wire_args) | entry_points
            try:
                exec(code, scope)
            except (TypeError, ValueError, AttributeError, AssertionError) as error:
                if fault := watch.blame(error):
                    self.position = None  # The step that failed is not the one at fault.
                    raise fault from None
                if isinstance(error, TypeError) and not failures.learners_frames(error):
                    _check_call(text, scope)
                raise
            # Taken now, since a later step may change the object.
            for name in self._results:
                if name in scope and name not in results:
                    results[name] = encode(scope[name], packed=True, to_plain=self.runtime.to_plain)
        return results

    def _arguments(self, wire_args: list[Any]) -> dict[str, Any]:
        args = decode(wire_args)
        for index in self._arrays:
            if index < len(args):
                args[index] = self.runtime.to_argument(np.array(args[index]))
        return {**dict(zip(self._inputs, args, strict=False)), "_arguments": args}


def _check_call(step: str, scope: dict[str, Any]) -> None:
    """Raise a plain message if the step's call does not fit the learner's parameters."""
    match ast.parse(step).body:
        case [ast.Assign(value=ast.Call() as call) | ast.Expr(ast.Call() as call)]:
            if isinstance(call.func, (ast.Name, ast.Attribute)) and not call.keywords:
                name, args = ast.unparse(call.func), ast.unparse(ast.List(call.args))
                failures.check_parameters(name, eval(name, scope), eval(args, scope))
