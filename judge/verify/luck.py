"""Finds inputs whose answer rests on rounding, by running a program under noisy arithmetic."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from itertools import product, takewhile

from judge.grading.compare import map_numbers, numbers_in
from judge.grading.generated import patient
from judge.grading.shared_child import SharedChild
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt
from judge.verify import noise
from judge.verify.effort import Effort, effort_for

Run = Callable[[Sequence[Call]], list[Attempt]]

# Code that draws at random differs from run to run, and a handler could catch `noise._Rounded`.
_MAY_HIDE_LUCK = re.compile("rand|except|finally|suppress")
_NOISY_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.MatMult)
# These return an argument, or its size, without rounding it.
_EXACT_FUNCTIONS = ("fabs", "copysign", "nextafter", "ulp")
_ROUNDING_IN_LIBRARIES = {
    *("sum", "mean", "average", "var", "std", "prod", "cumsum", "dot", "matmul", "outer", "einsum"),
    *("exp", "log", "log2", "log1p", "logaddexp", "sqrt", "square", "power", "tanh", "norm"),
    *("solve", "inv", "det"),
    *("rsqrt", "pow", "sigmoid", "softmax", "log_softmax", "logsumexp", "gelu", "silu", "softplus"),
    *("linear", "bmm", "layer_norm", "cross_entropy", "mse_loss", "scaled_dot_product_attention"),
}


class _NoisyProgram(SharedChild):
    """Source with its arithmetic rewritten."""

    def __init__(self, sandbox: Sandbox, problem: Problem, source: str) -> None:
        super().__init__(sandbox, patient(problem).model_copy(update={"banned": []}))
        self._source = _rewrite(source)

    def under(self, setting: str, calls: Sequence[Call], *, fresh: bool = False) -> list[Attempt]:
        """`setting` is Python that sets the noise."""
        return self.run(self._source, calls, ending=setting, fresh=fresh)


def attempts_under_noise(
    sandbox: Sandbox, problem: Problem, source: str, calls: Sequence[Call], seeds: int = 0
) -> list[list[Attempt]]:
    """For each call, an attempt for each seed. The list ends early at a limit."""
    with _NoisyProgram(sandbox, problem, source) as program:
        return _under_each_seed(program, effort_for(problem), calls, seeds)


def attempts_of_reference(
    sandbox: Sandbox, problem: Problem, calls: Sequence[Call]
) -> list[list[Attempt]]:
    """As `attempts_under_noise`, but a call that meets no noise is run once for all the seeds."""
    with _NoisyProgram(sandbox, problem, problem.reference) as program:
        found = {} if problem.random else _without_noise(program, problem, calls)
        rest = [index for index in range(len(calls)) if index not in found]
        noisy = _under_each_seed(program, effort_for(problem), [calls[index] for index in rest])
    found.update(zip(rest, noisy, strict=False))
    return [found[index] for index in takewhile(found.__contains__, range(len(calls)))]


def strictly_noisy_runs(
    sandbox: Sandbox, problem: Problem, sizes: Sequence[float]
) -> Iterator[Run]:
    def run(seed: int, size: float, calls: Sequence[Call]) -> list[Attempt]:
        moved = [_misread(call, seed, size) for call in calls]
        with _NoisyProgram(sandbox, problem, problem.reference) as program:
            return program.under(f"_be_strict({seed}, {size})", moved, fresh=True)

    for (seed, size), sign in product(enumerate(sizes), (1, -1)):
        yield partial(run, seed, sign * size)


def _without_noise(
    program: _NoisyProgram, problem: Problem, calls: Sequence[Call]
) -> dict[int, list[Attempt]]:
    """By position, the attempts in which no input and no result is rounded."""
    exact = {index: call for index, call in enumerate(calls) if _is_read_exactly(call)}
    if not exact or _MAY_HIDE_LUCK.search(problem.reference):
        return {}
    attempts = program.under("_stops_at_noise = True", list(exact.values()))
    return {
        i: [attempt] for i, attempt in zip(exact, attempts, strict=False) if not attempt.failure
    }


def _under_each_seed(
    program: _NoisyProgram, effort: Effort, calls: Sequence[Call], seeds: int = 0
) -> list[list[Attempt]]:
    if not calls:
        return []
    exact = list(map(_is_read_exactly, calls))
    runs = []
    for seed in range(seeds or effort.noisy_runs):
        moved = [
            call if is_exact else _misread(call, seed, effort.noise)
            for call, is_exact in zip(calls, exact, strict=True)
        ]
        runs.append(program.under(f"_NOISE, _seed = {effort.noise}, {seed}", moved))
    return [list(attempts) for attempts in zip(*runs, strict=False)]


def _misread(call: Call, seed: int, size: float) -> Call:
    """Each decimal that a float can't hold moves a little."""

    def moved(number: float) -> float:
        if not isinstance(number, float) or _is_held_exactly(number):
            return number
        return number + number * size * noise._share(seed, (seed, abs(number)), seed)

    return Call(args=map_numbers(moved, call.args), expected=call.expected)


def _is_read_exactly(call: Call) -> bool:
    return all(_is_held_exactly(n) for n in numbers_in(call.args) if isinstance(n, float))


@lru_cache(maxsize=2**16)  # Each seed asks of the same numbers.
def _is_held_exactly(number: float) -> bool:
    return Decimal(repr(number)) == Decimal(number)


@lru_cache(maxsize=4)
def _rewrite(source: str) -> str:
    tree = ast.parse(source)
    from_math = {
        alias.asname or alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module == "math"
        for alias in node.names
    }
    layers = set(re.findall(r"self\.(\w+) = (?:torch\.)?nn\.", source))
    body = ast.unparse(ast.fix_missing_locations(_Rewriter(from_math, layers).visit(tree)))
    future = "from __future__ import annotations\n"
    return future * (future in body) + inspect.getsource(noise) + body.replace(future, "")


class _Rewriter(ast.NodeTransformer):
    def __init__(self, from_math: set[str], layers: set[str]) -> None:
        self._layers = layers
        self._from_math = from_math

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return _noisy(node.op, node.left, node.right) if _rounds(node.op) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if not _rounds(node.op):
            return node
        # Still in place for a list or an array, which another name may share.
        target = ast.unparse(node.target)
        noisy = ast.Assign([node.target], _noisy(node.op, node.target, node.value))
        is_number = ast.parse(f"isinstance({target}, (int, float))", mode="eval").body
        return ast.If(is_number, [noisy], [node])

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node.func:
            case ast.Name("sum"):
                return ast.Call(ast.Name("_noisy_sum"), node.args, node.keywords)
            case ast.Attribute(_, "eig" | "eigh" | "svd") if node.args:
                noisy = ast.Name("_noisy_decomposition")
                return ast.Call(noisy, [node.func, *node.args], node.keywords)
            case ast.Attribute(ast.Name("math"), name) if name not in _EXACT_FUNCTIONS:
                pass
            case ast.Attribute(_, name) if name in _ROUNDING_IN_LIBRARIES:
                pass
            case ast.Attribute(ast.Name("self"), name) if name in self._layers:
                pass
            case ast.Name(name) if name in self._from_math and name not in _EXACT_FUNCTIONS:
                pass
            case _:
                return node
        return ast.Call(ast.Name("_noisy_call"), [node.func, *node.args], node.keywords)


def _rounds(operator: ast.operator) -> bool:
    return isinstance(operator, _NOISY_OPERATORS)


def _noisy(operator: ast.operator, left: ast.expr, right: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(f"_noisy_{type(operator).__name__}"), [left, right], [])
