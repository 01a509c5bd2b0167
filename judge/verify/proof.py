"""A problem's `proof.py`: the one part of a pack that runs outside the sandbox."""

import ast
import json
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from judge.formats.fault import Fault, Faulty
from judge.formats.native.reference import read_python
from judge.models.problem import Call, Problem
from judge.sandbox.inside.arrays import as_arrays
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.runtimes import NUMPY, RUNTIMES
from judge.verify.draw import Draw
from judge.verify.report import brief

T = TypeVar("T")


class Proof:
    """Any error in the author's code comes out as `Faulty`, with its line."""

    def __init__(self, path: Path, problem: Problem) -> None:
        self._path = path
        self._answers: dict[tuple[str, str], Any] = {}
        self._dtypes = [problem.dtypes.get(name) for name in problem.parameters]
        tree = read_python(path).tree
        if line := _line_that_reaches_the_reference(tree):
            message = "An oracle must not use solution.py. Compute the answer by another method."
            raise Faulty(Fault.at(path, message, line))
        self._module = sys.modules["proof"] = ModuleType("proof")
        code = compile(tree, path, "exec")
        self._guarded("Loading it", lambda: exec(code, vars(self._module)))
        self.generates = hasattr(self._module, "generate")
        for name in ("oracle",) if problem.domain else ("generate", "oracle"):
            if not hasattr(self._module, name):
                raise Faulty(Fault.at(path, f"Define {name}. See docs/problem-format.md."))

    def small_inputs(self) -> list[Call]:
        inputs = getattr(self._module, "SMALL_INPUTS", [])
        return self._guarded("SMALL_INPUTS", lambda: [_call_of(args) for args in inputs])

    def generate(self, seeds: Iterable[int], count: int) -> list[Call]:
        """The first `count` distinct inputs."""
        calls: dict[str, Call] = {}
        for seed in seeds:
            call = self._generate_one(seed)
            calls[json.dumps(call.args)] = call
            if len(calls) == count:
                break
        return list(calls.values())

    def oracle(self, call: Call) -> Any:
        answer = self._apply("oracle", call)
        runtime = RUNTIMES["torch"] if "torch" in sys.modules else NUMPY
        return decode(encode(answer, to_plain=runtime.to_plain))

    def has_fragile_tie(self, call: Call) -> bool:
        return hasattr(self._module, "has_fragile_tie") and self._apply("has_fragile_tie", call)

    def _generate_one(self, seed: int) -> Call:
        generate = self._module.generate
        return self._guarded(f"generate(Draw({seed}))", lambda: _call_of(generate(Draw(seed))))

    def _apply(self, name: str, call: Call) -> Any:
        """Worked out once, since several checks ask about the cases and the pool."""
        if (key := (name, repr(call.args))) not in self._answers:
            values = zip(decode(call.args), self._dtypes, strict=False)
            args = [as_arrays(each, dtype, _widened) if dtype else each for each, dtype in values]
            work = partial(getattr(self._module, name), *args)
            self._answers[key] = self._guarded(f"{name} on {brief(call.args)}", work)
        return self._answers[key]

    def _guarded(self, doing: str, work: Callable[[], T]) -> T:
        try:
            with warnings.catch_warnings(action="ignore"):
                return work()
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            message = f"{doing} raised {type(error).__name__}: {error}"
            raise Faulty(Fault.at(self._path, message, lines[-1] if lines else None)) from None


def _widened(array: Any) -> Any:
    """An oracle works in double precision, on the very numbers that a solution is given."""
    return array.astype(float) if array.dtype.kind == "f" else array


def _call_of(args: Any) -> Call:
    if not isinstance(args, (list, tuple)):
        raise TypeError("an input is the list of the function's arguments")
    return Call(args=encode(args, strict=True))


def _line_that_reaches_the_reference(tree: ast.Module) -> int | None:
    for node in ast.walk(tree):
        match node:
            case ast.alias(name) | ast.ImportFrom(str(name)) | ast.Constant(str(name)) if (
                " " not in name and "solution" in name.replace("/", ".").split(".")
            ):
                return node.lineno
    return None
