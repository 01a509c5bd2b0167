"""Small mechanical faults, planted in the reference one at a time."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from judge.verify.rewrite import code_in, head, planted

_OPERATORS: dict[type[ast.operator], list[type[ast.operator]]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
}
_COMPARISONS: dict[type[ast.cmpop], list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_FUNCTIONS = {
    "min": "max",
    "max": "min",
    "argmin": "argmax",
    "argmax": "argmin",
    "any": "all",
    "all": "any",
    "sum": "max",
    "sorted": "list",
    "abs": "float",
    "exp": "expm1",
    "log": "log2",
    "sqrt": "fabs",
    "tanh": "tan",
    "mean": "sum",
    "amax": "amin",
    "tril": "triu",
    "triu": "tril",
    "rsqrt": "sqrt",
    "softmax": "log_softmax",
    "log_softmax": "softmax",
    "gelu": "relu",
    "silu": "relu",
}
_METHODS_TO_DROP = ("swapaxes", "transpose", "permute", "detach", "masked_fill")


class Mutant(NamedTuple):
    line: int
    change: str
    source: str


def mutants_of(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    mutants = {}
    for node in code_in(tree):
        for changed in _variants(node):
            mutated = planted(tree, {node: changed})
            mutants[mutated] = Mutant(node.lineno, f"`{head(node)}` to `{head(changed)}`", mutated)
    mutants.pop(ast.unparse(tree), None)
    return list(mutants.values())


def _variants(node: ast.expr | ast.stmt) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, op, right):
            for other in _OPERATORS.get(type(op), []):
                yield ast.BinOp(left, other(), right)
            if isinstance(op, (ast.Add, ast.Sub, ast.Mult, ast.Div)):
                yield from (left, right)
        case ast.AugAssign(target, op, value):
            for other in _OPERATORS.get(type(op), []):
                yield ast.AugAssign(target, other(), value)
            yield from (ast.Assign([target], value, lineno=node.lineno), ast.Pass())
        case ast.Compare(left, ops, comparators):
            for index, comparison in enumerate(ops):
                for rival in _COMPARISONS[type(comparison)]:
                    yield ast.Compare(left, [*ops[:index], rival(), *ops[index + 1 :]], comparators)
        case ast.BoolOp(connective, values):
            yield ast.BoolOp(ast.Or() if isinstance(connective, ast.And) else ast.And(), values)
            yield from values
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), operand):
            yield operand
        case ast.IfExp(_, chosen, otherwise):
            yield from (chosen, otherwise)
        case ast.If(_, body, orelse):
            yield from (ast.If(ast.Constant(truth), body, orelse) for truth in (True, False))
        case ast.For(target, iterable, body, orelse):
            yield ast.For(target, iterable, [*body, ast.Break()], orelse, lineno=node.lineno)
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number) | float(number)):
            yield ast.Constant(number + 1)
        case ast.Call(ast.Name("range"), [*start, stop], []) if len(start) < 2:
            yield ast.Call(node.func, [*start, ast.BinOp(stop, ast.Sub(), ast.Constant(1))], [])
        case ast.Call(ast.Name(name), args, keywords) if name in _FUNCTIONS:
            yield ast.Call(ast.Name(_FUNCTIONS[name]), args, keywords)
        case ast.Call(ast.Attribute(owner, name), args, keywords) if name in _FUNCTIONS:
            yield ast.Call(ast.Attribute(owner, _FUNCTIONS[name]), args, keywords)
        case ast.Call(ast.Attribute(owner, name)) if name in _METHODS_TO_DROP:
            yield owner
        case ast.Break() | ast.Continue() | ast.Expr(ast.Call()):
            yield ast.Pass()
