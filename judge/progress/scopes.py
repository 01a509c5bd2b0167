"""Where a module's code means a global name, rather than a local one that is spelt the same."""

import ast
from collections import ChainMap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Scope = ChainMap[str, bool]
"""For each name that an inner scope has, whether it is that scope's own or declared global."""

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Mention(NamedTuple):
    name: str
    node: ast.AST
    binds: bool


def global_mentions(statement: ast.stmt) -> list[Mention]:
    """For a statement at the top level of a module."""
    return list(_mentions([statement], Scope(), Scope()))


def _mentions(nodes: Iterable[ast.AST], scope: Scope, enclosing: Scope) -> Iterator[Mention]:
    """Nested scopes see `enclosing`, which differs from `scope` in the body of a class."""
    for node in _same_scope(nodes):
        yield from (mention for mention in _named_by(node) if not scope.get(mention.name))
        if isinstance(node, ast.ClassDef):
            attributes = scope.new_child()
            for statement in node.body:
                # In `f = staticmethod(f)`, the second f is not yet the class's.
                own = _names_of([statement])
                for mention in _mentions([statement], attributes, enclosing):
                    if not (mention.binds and own.get(mention.name)):
                        yield mention
                attributes.update(own)
        elif isinstance(node, _Function):
            body = node.body if isinstance(node.body, list) else [node.body]
            parameters = (each for each in _same_scope([node.args]) if isinstance(each, ast.arg))
            inner = enclosing.new_child({each.arg: True for each in parameters} | _names_of(body))
            yield from _mentions(body, inner, inner)
        elif isinstance(node, _Comprehension):
            inner = enclosing.new_child(_names_of(loop.target for loop in node.generators))
            first, *_ = node.generators
            parts = [part for part in ast.iter_child_nodes(node) if part is not first]
            yield from _mentions([*parts, first.target, *first.ifs], inner, inner)


def _same_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes, and all within them that Python evaluates in their scope."""
    waiting = list(nodes)
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, _Comprehension):
            waiting.append(node.generators[0].iter)
        elif isinstance(node, _Function | ast.ClassDef):
            body = set(node.body) if isinstance(node.body, list) else {node.body}
            waiting += (part for part in ast.iter_child_nodes(node) if part not in body)
        else:
            waiting += ast.iter_child_nodes(node)


def _names_of(body: Iterable[ast.AST]) -> dict[str, bool]:
    mentions = [mention for node in _same_scope(body) for mention in _named_by(node)]
    bound = {mention.name: True for mention in mentions if mention.binds}
    return bound | {each.name: False for each in mentions if isinstance(each.node, ast.Global)}


def _named_by(node: ast.AST) -> list[Mention]:
    match node:
        case ast.Name(name, context):
            return [Mention(name, node, binds=not isinstance(context, ast.Load))]
        case ast.Global(names):
            return [Mention(name, node, binds=False) for name in names]
        case ast.alias(name, alias) if name != "*":
            return [Mention(alias or name.partition(".")[0], node, binds=True)]
        case (
            ast.FunctionDef(name)
            | ast.AsyncFunctionDef(name)
            | ast.ClassDef(name)
            | ast.ExceptHandler(name=str(name))
            | ast.MatchAs(name=str(name))
            | ast.MatchStar(name=str(name))
            | ast.MatchMapping(rest=str(name))
        ):
            return [Mention(name, node, binds=True)]
    return []
