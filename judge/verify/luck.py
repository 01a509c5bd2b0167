"""Finds inputs whose answer rests on rounding, by running a program under noisy arithmetic."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from itertools import product

from judge.grading.compare import map_numbers
from judge.grading.execute import Execution
from judge.grading.generated import patient
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt
from judge.verify import noise
from judge.verify.effort import effort_for

Run = Callable[[Sequence[Call]], list[Attempt]]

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


def attempts_under_noise(
    sandbox: Sandbox, problem: Problem, source: str, calls: Sequence[Call], seeds: int = 0
) -> list[list[Attempt]]:
    """For each call, an attempt for each seed. The list ends early at a limit."""
    effort = effort_for(problem)
    source = f"{_rewrite(source)}\n_NOISE = {effort.noise}"
    runs = [
        _run(sandbox, problem, f"{source}\n_seed = {seed}", seed, effort.noise, calls)
        for seed in range(seeds or effort.noisy_runs)
    ]
    return [list(attempts) for attempts in zip(*runs, strict=False)]


def strictly_noisy_runs(
    sandbox: Sandbox, problem: Problem, sizes: Sequence[float]
) -> Iterator[Run]:
    for (seed, size), sign in product(enumerate(sizes), (1, -1)):
        signed = sign * size
        source = f"{_rewrite(problem.reference)}\n_be_strict({seed}, {signed})"
        yield partial(_run, sandbox, problem, source, seed, signed, fresh=True)


def _run(
    sandbox: Sandbox,
    problem: Problem,
    source: str,
    seed: int,
    size: float,
    calls: Sequence[Call],
    fresh: bool = False,
) -> list[Attempt]:
    def misread(number: float) -> float:
        """A decimal that a float can't hold moves a little."""
        if not isinstance(number, float) or _is_held_exactly(number):
            return number
        return number + number * size * noise._share(seed, (seed, abs(number)), seed)

    moved = [Call(args=map_numbers(misread, call.args), expected=call.expected) for call in calls]
    unbanned = patient(problem).model_copy(update={"banned": []})
    with Execution(sandbox, unbanned, source) as execution:
        return list(execution.attempts(moved, fresh=fresh))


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
