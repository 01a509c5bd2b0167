"""Finds code by its shape, and puts other code in its place.

Patterns and templates are Python, in which a capital letter stands for any expression.
"""

import ast
import copy
import inspect
from collections.abc import Iterator, Mapping
from functools import cache
from types import ModuleType

Code = ast.expr | ast.stmt
Parts = dict[str, ast.expr]


def code_in(node: ast.AST) -> Iterator[Code]:
    """What runs when a case does: no annotations, docstrings or `__main__` block."""
    match node:
        case ast.arg() | ast.Expr(ast.Constant()) | ast.If(ast.Compare(ast.Name("__name__"))):
            return
        case ast.expr() | ast.stmt():
            yield node
    hints = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for child in ast.iter_child_nodes(node):
        if child not in hints:
            yield from code_in(child)


def planted(tree: ast.AST, changes: Mapping[Code, ast.AST]) -> str:
    """The source of the tree, with each changed node where its original was."""
    # deepcopy takes whatever its memo holds for a node's copy.
    return ast.unparse(copy.deepcopy(tree, {id(old): new for old, new in changes.items()}))


def with_helpers(helpers: ModuleType, source: str) -> str:
    lines = source.splitlines(keepends=True)
    futures = [line for line in lines if line.startswith("from __future__ ")]
    rest = [line for line in lines if line not in futures]
    return "".join([*futures, inspect.getsource(helpers), *rest])


def parts_of(node: ast.AST, pattern: str) -> Parts | None:
    """What each letter stands for, if the node has the pattern's shape."""
    parts: Parts = {}

    def fits(found: object, wanted: object) -> bool:
        match wanted, found:
            case ast.Name(letter), ast.expr() as part if _is_letter(letter):
                parts[letter] = part
                return not isinstance(part, ast.Starred)
            case ast.AST() as shape, _ if type(found) is type(shape):
                return all(fits(getattr(found, f), value) for f, value in ast.iter_fields(shape))
            case list(shapes), list(items):
                return len(items) == len(shapes) and all(map(fits, items, shapes))
        return found == wanted

    return parts if fits(node, _parsed(pattern)) else None


def filled(template: str, parts: Parts) -> ast.expr:
    shape = _parsed(template)
    names = (node for node in ast.walk(shape) if isinstance(node, ast.Name))
    return copy.deepcopy(shape, {id(name): parts[name.id] for name in names if name.id in parts})


def head(node: ast.AST) -> str:
    """Enough of the code to know it by."""
    first, *rest = ast.unparse(node).split("\n")
    ending = f" ... {rest[-1].strip()}" if isinstance(node, ast.For) else ""
    return first[:80] + ending[:40]


def _is_letter(name: str) -> bool:
    return len(name) == 1 and name.isupper()


@cache
def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body
