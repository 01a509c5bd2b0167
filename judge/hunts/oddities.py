"""Finds what no person would have written, and so would give a planted bug away.

A known mistake need only act as a learner's does, so its edit may be contrived. Each rule names
one kind of oddity. What the right code has too is its author's style, and doesn't count.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from judge.hunts.usage import (
    functions_in,
    names_bound_in,
    names_read_in,
    undefined_names,
    unused_names,
)
from judge.source import blank_out_text

_LONGEST_LINE = 100
_MOST_NEW_WORDS = 12
"""Names, numbers and operators. A slip is small, and a long addition is there on purpose."""
_WORD = re.compile(r"[\w.]*\w|[-+*/%@<>=!&|^~]+")
_IDLE_BRACKETS = re.compile(
    r"""(?<![\w)\]]) \( (?: -?[\w.]+ (?:\[[\w,\ ]+\])* | \([^()]*\) ) \)  # Around one thing.
    | (?:=|return)\ \( (?: [^()\n] | \( (?: [^()\n] | \([^()\n]*\) )* \) )* \)$  # Around it all.
    """,
    re.VERBOSE | re.MULTILINE,
)
_CONTRIVANCES = {
    *("isinstance", "type", "hasattr", "getattr", "setattr", "vars", "globals", "locals", "id"),
    *("eval", "exec", "__import__", "__dict__", "nan", "fromkeys"),
}
_ROUND_NUMBERS = {10.0**power for power in range(19)}
_LOOPS = (ast.For, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_ENDS_A_BLOCK = (ast.Return, ast.Raise, ast.Break, ast.Continue)


def oddities(code: str, right: str) -> list[str]:
    """The kinds that `code` has more of than the `right` code, of which it is an edit."""
    return list(_counted(code) - _counted(right))


def is_long_addition(code: str, right: str) -> bool:
    new_words = Counter(_WORD.findall(code)) - Counter(_WORD.findall(right))
    return new_words.total() > _MOST_NEW_WORDS


@lru_cache(maxsize=1024)
def _counted(code: str) -> Counter[str]:
    return Counter(_oddities_in(code))


def _oddities_in(code: str) -> Iterator[str]:
    tree = ast.parse(code)
    yield from (f"{name} is unused" for _, name in sorted(unused_names(tree)))
    yield from (f"{name} is undefined" for name in sorted(undefined_names(tree)))
    yield from _in_text(code)
    for function in functions_in(tree):
        yield from _in_function(function)
    for node in ast.walk(tree):
        if isinstance(node, ast.expr):
            yield from filter(None, [_in_expression(node), _mimicry(node)])
        if isinstance(node, ast.stmt):
            yield from filter(None, [_in_statement(node)])
        if isinstance(node, _LOOPS):
            yield from _in_loop(node)
        for block in (getattr(node, field, None) for field in ("body", "orelse")):
            if isinstance(block, list):
                yield from _in_block(block)


def _in_text(code: str) -> Iterator[str]:
    bare = blank_out_text(code)
    yield from ("a long line" for line in code.split("\n") if len(line) > _LONGEST_LINE)
    yield from ("idle brackets" for _ in _IDLE_BRACKETS.finditer(bare))
    yield from ("two statements on a line" for _ in range(bare.count(";")))


def _in_function(function: ast.FunctionDef) -> Iterator[str]:
    nodes = list(ast.walk(function))
    stores = Counter(
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    )
    assignments = Counter(ast.unparse(node) for node in nodes if isinstance(node, ast.Assign))
    yield from ("a line that is there twice" for count in assignments.values() if count > 1)
    for parameter in function.args.args:
        if stores[parameter.arg]:
            yield "an argument that is replaced"
        if not parameter.annotation:
            yield "a missing annotation"
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(0 | 1 | 2 | None)) if stores[name] == 1:
                yield f"{name} only stands for a constant"
            case ast.Import() | ast.ImportFrom():
                yield "an import inside a function"


def _in_loop(
    loop: ast.For | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp,
) -> Iterator[str]:
    heads: Sequence[ast.For | ast.comprehension] = (
        [loop] if isinstance(loop, ast.For) else loop.generators
    )
    for head in heads:
        if names_bound_in(head.target) - names_read_in(loop) - {"_"}:
            yield "a loop variable that is unused"
        match head.iter:
            case ast.List([_]) | ast.Tuple([_]) | ast.Call(args=[ast.Constant(0 | 1)]):
                yield "a loop that never repeats"
    match loop:
        case ast.ListComp(item, [ast.comprehension(target, _, [])]) if _is_same(item, target):
            yield "a loop that only copies"
        case ast.For(body=[*_, ast.Break() | ast.Return()]):
            yield "a loop that never repeats"


def _in_block(block: list[ast.stmt]) -> Iterator[str]:
    for earlier, later in pairwise(block):
        if isinstance(earlier, _ENDS_A_BLOCK):
            yield "code that is never reached"
        match earlier, later:
            case ast.Assign([ast.Name(name)]), ast.Assign([ast.Name(again)], value):
                reads = (node.id for node in ast.walk(value) if isinstance(node, ast.Name))
                if name == again and name not in reads:
                    yield "a value that is overwritten at once"


def _in_statement(node: ast.stmt) -> str | None:
    match node:
        case ast.Pass() | ast.Expr(ast.Name() | ast.BinOp() | ast.Attribute() | ast.Subscript()):
            return "a statement that does nothing"
        case ast.Assign([target], value) if _is_same(target, value):
            return "a statement that does nothing"
        case ast.AugAssign(target, operator, value) if _is_idle(target, operator, value):
            return "idle arithmetic"
        case ast.If(test) | ast.While(test) if _is_constant(test):
            return "a condition that never changes"
        case ast.If(_, body, otherwise) if _text(*body) == _text(*otherwise):
            return "two branches alike"
        case ast.Assign([ast.Name()], ast.Name()) | ast.AnnAssign(ast.Name(), _, ast.Name()):
            return "a second name for a value"
        case ast.Assign(_, ast.BinOp(left, ast.Mult() | ast.Div() | ast.Pow(), ast.Constant())):
            return "a count that is scaled" if _calls(left, "len") else None
        case ast.Global() | ast.Try() | ast.Raise() | ast.Assign([_, _, *_]):
            return "a contrivance"
    return None


def _in_expression(node: ast.expr) -> str | None:
    match node:
        case ast.BinOp(left, operator, right) if _is_idle(left, operator, right):
            return "idle arithmetic"
        case ast.BinOp(ast.Compare(), ast.Mult() | ast.Add() | ast.Sub()) | ast.BinOp(
            _, ast.Mult() | ast.Add() | ast.Sub(), ast.Compare()
        ):
            return "a condition used as a number"
        case ast.UnaryOp(outer, ast.UnaryOp(inner)) if type(outer) is type(inner):
            return "idle arithmetic"
        case ast.IfExp(test) if _is_constant(test):
            return "a condition that never changes"
        case ast.BoolOp(_, values) if any(_is_truth_value(each) for each in values):
            return "a condition that never changes"
        case ast.Compare(left, _, [right]) if _is_same(left, right):
            return "a condition that never changes"
        case ast.IfExp(_, body, otherwise) if _is_same(body, otherwise):
            return "two branches alike"
        case ast.Name(name) | ast.Attribute(_, name) if name in _CONTRIVANCES:
            return "a contrivance"
        case ast.NamedExpr() | ast.Call(ast.Lambda()) | ast.Compare(_, [ast.Is()], [ast.Name()]):
            return "a contrivance"
        case ast.Subscript(ast.Tuple() | ast.List() | ast.Dict() | ast.DictComp() | ast.ListComp()):
            return "a contrivance"
    return None


def _mimicry(node: ast.expr) -> str | None:
    """Ways to get the effect of a slip in a loop or a branch that the code doesn't have."""
    match node:
        case ast.BinOp(ast.List([ast.Constant()]), ast.Mult()):
            return None
        case ast.BinOp(left, ast.Mult(), _) if isinstance(left, ast.List) or _calls(left, "list"):
            return "a list that is repeated"
        case ast.BinOp(left, ast.Mult(), right) if _calls(left, "len") or _calls(right, "len"):
            return "a value times a count"
        case ast.Call(ast.Name("range"), [limit]) if _calls(limit, "min", "max"):
            return "a loop that is cut short"
        case ast.Subscript(_, index) if ast.unparse(index) in ("-1", ":1", "-1:"):
            return "one item in place of all"
        case ast.IfExp(_, body, otherwise) if not (_is_constant(body) and _is_constant(otherwise)):
            return "a special case"
        case ast.BoolOp(ast.Or(), [ast.Subscript(whole), other]) if _is_same(whole, other):
            return "a special case"
        case ast.Call(_, [inner]) if _calls(node, "log") and _calls(inner, "exp"):
            return "a function and its inverse"
        case ast.Constant(float(number)) if abs(number) >= 100 and number not in _ROUND_NUMBERS:
            return "a magic number"
    return None


def _calls(node: ast.expr, *names: str) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names


def _is_idle(left: ast.expr, operator: ast.operator, right: ast.expr) -> bool:
    """The result is one of the operands, or doesn't depend on them."""
    match left, operator, right:
        case (_, _, ast.Constant(0 | 0.0)) | (ast.Constant(0 | 0.0), _, _):
            return True
        case _, ast.Mult() | ast.Div() | ast.Pow(), ast.Constant(1):
            return True
        case ast.Constant(1), ast.Mult() | ast.Pow(), _:
            return True
    return isinstance(operator, ast.Sub | ast.Div) and _is_same(left, right)


def _is_constant(node: ast.expr) -> bool:
    return not any(isinstance(each, ast.Name) for each in ast.walk(node))


def _is_truth_value(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bool)


def _is_same(one: ast.expr, other: ast.expr) -> bool:
    return _text(one) == _text(other)


def _text(*nodes: ast.AST) -> list[str]:
    return [ast.unparse(node) for node in nodes]
