"""Runs code to learn which expressions it reaches, and what kinds of value they hold."""

import ast
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from numbers import Integral, Real
from time import thread_time
from types import FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from judge.sandbox.inside.edits.code import Code
from judge.sandbox.inside.failures import FILENAME, learners_frames
from judge.sandbox.inside.solution import Solution
from judge.sandbox.inside.timer import OutOfTime, Timer

_SECONDS_A_CASE = 0.03
_LOOKS_AT_A_NODE = 3
_TINY, _HUGE = 1e-3, 999


class Kind(NamedTuple):
    family: str
    """Values of one family can stand in for each other."""
    letters: str
    """The letters of a pattern that it fits. `rules` lists them."""
    dimensions: int = 0


def kind_of(value: Any) -> Kind:
    if isinstance(value, (type, ModuleType)) or callable(value):
        is_own = isinstance(getattr(value, "__func__", value), FunctionType)
        return Kind("function", "F" * is_own)
    if isinstance(value, bool):
        return Kind("bool", "")
    if isinstance(value, Real) or getattr(value, "ndim", None) == 0:
        size = abs(value) if type(value) in (int, float) else 1
        letters = "I" * isinstance(value, Integral) + "E" * (0 < size <= _TINY)
        return Kind("number", "XR" + letters + "H" * (size >= _HUGE) + _tensor_letters(value))
    if dimensions := getattr(value, "ndim", 0):
        dtype = str(getattr(value, "dtype", ""))
        letters = "M" * (dimensions > 1) + "N" * dtype.endswith("bool")
        letters += "Z" * dtype.endswith(("int8", "int16"))
        return Kind(f"{dimensions}-d", "XLSP" + letters + _tensor_letters(value), dimensions)
    if isinstance(value, (list, tuple)):
        inner = kind_of(value[0]).dimensions if value else 0
        return Kind("2-d" if inner else "1-d", "LS" + "V" * hasattr(value, "indices"), inner + 1)
    if isinstance(value, (str, dict)):
        return Kind("text" if isinstance(value, str) else "dict", "S")
    return Kind(type(value).__name__, "L" * isinstance(value, Iterable))


def _tensor_letters(value: Any) -> str:
    return "O" * hasattr(value, "requires_grad") + "G" * getattr(value, "requires_grad", False)


class Sighting(NamedTuple):
    """Of one expression."""

    kinds: set[Kind]
    """Empty if it only ever raised, or is assigned to."""
    variables: dict[str, Kind]


class Observation:
    def __init__(self, solution: Solution, code: Code) -> None:
        self._solution = solution
        self._nodes = list(ast.walk(code.tree))
        self.sightings: dict[ast.AST, Sighting] = {}
        """On the failing inputs."""
        self.reached_when_right: set[ast.AST] = set()
        self.lines_that_raised: set[int] = set()
        self.slowest_seconds = 0.0
        twin = ast.parse(code.source)
        numbers = {node: number for number, node in enumerate(ast.walk(twin))}
        twin = _Watcher(numbers).visit(solution.without_refused_imports(twin))
        self._program = compile(
            ast.fix_missing_locations(twin), FILENAME, "exec", dont_inherit=True
        )

    def run(self, cases: list[list[Any]], *, failing: bool) -> None:
        self._failing = failing
        with Timer() as timer:
            for args in cases:
                self._looks = [0] * len(self._nodes)
                self._solution.printer.begin_case(shown=False)
                started = thread_time()
                try:
                    with timer.limit(_SECONDS_A_CASE):
                        hooks = {"__enter__": self._enter, "__leave__": self._leave}
                        namespace = self._solution.load_version(self._program, **hooks)
                        self._solution.script.run(namespace, args)
                except Exception as error:
                    self.lines_that_raised |= {line for line, *_ in learners_frames(error)[-1:]}
                except (OutOfTime, SystemExit):
                    continue
                self.slowest_seconds = max(self.slowest_seconds, thread_time() - started)

    def _enter(self, number: int) -> int:
        self._looks[number] += 1
        if self._looks[number] == 1:
            node = self._nodes[number]
            if not self._failing:
                self.reached_when_right.add(node)
            elif node not in self.sightings:
                self.sightings[node] = Sighting(set(), dict(_variables(sys._getframe(1))))
        return number

    def _leave(self, number: int, value: Any) -> Any:
        if self._failing and self._looks[number] <= _LOOKS_AT_A_NODE:
            with suppress(Exception):  # The learner wrote these objects' methods.
                self.sightings[self._nodes[number]].kinds.add(kind_of(value))
        return value


def _variables(frame: FrameType) -> Iterator[tuple[str, Kind]]:
    """Those in scope, and the attributes of the learner's own objects among them."""
    scopes = [frame.f_locals]
    outer, name = frame, frame.f_code.co_qualname
    while outer.f_back and (outer := outer.f_back).f_code.co_filename == FILENAME:
        if name.startswith(f"{outer.f_code.co_qualname}.<locals>"):
            scopes.append(outer.f_locals)
    for scope in [frame.f_globals, *reversed(scopes)]:
        for name, value in list(scope.items()):
            if name.isidentifier() and not name.startswith("_"):
                with suppress(Exception):
                    yield name, kind_of(value)
                    if type(value).__module__ == "solution":
                        members = vars(type(value)) | vars(value)
                        public = (key for key in members if not key.startswith("__"))
                        yield from ((f"{name}.{key}", kind_of(members[key])) for key in public)


class _Watcher(ast.NodeTransformer):
    """Turns each expression `x` into `__leave__(__enter__(number), x)`."""

    def __init__(self, numbers: dict[ast.AST, int]) -> None:
        self._numbers = numbers

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.arg() | ast.JoinedStr() | ast.pattern() | ast.Assert():
                return node
            case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
                return node
            case ast.If(ast.Compare(ast.Name("__name__"))):
                return node
            case ast.FunctionDef():
                node.returns = None
            case ast.AnnAssign():
                node.annotation = ast.Constant(None)
        self.generic_visit(node)
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            # `x[i] = 0` becomes `(__enter__(number), x)[1][i] = 0`, since its index may be wrong.
            both = ast.Tuple([self._entering(node), node.value], ast.Load())
            node.value = ast.Subscript(both, ast.Constant(1), ast.Load())
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        is_value = isinstance(node, ast.expr) and not isinstance(node, (ast.Starred, ast.Slice))
        if not (is_read and is_value and node in self._numbers):
            return node
        assert isinstance(node, ast.expr)
        return ast.copy_location(_call("__leave__", self._entering(node), node), node)

    def _entering(self, node: ast.AST) -> ast.Call:
        return _call("__enter__", ast.Constant(self._numbers[node]))


def _call(function: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(args), [])
