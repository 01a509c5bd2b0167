"""Rewrites a module so that its functions report each call, pass of a loop and statement."""

import ast
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

HOOK = "__trace__"
"""The built-in name that the rewritten code reports to."""

_SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete, ast.Assert)
_CALCULATIONS = (ast.BinOp, ast.Call, ast.ListComp, ast.DictComp)


class Site(NamedTuple):
    """A place in the code that reports."""

    kind: str
    line: int
    function: str
    binds: list[str]
    """The variables and attributes that it assigns."""
    fills: list[str]
    """Those that it assigns an entry of."""


def add_hooks(module: ast.Module) -> list[Site]:
    """Changes `module`, keeping its line numbers. The hooks name a site by its index."""
    rewriter = _Rewriter()
    rewriter.visit(module)
    module.body.append(ast.Expr(_hook("loaded")))
    ast.fix_missing_locations(module)
    return rewriter.sites


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self._function = ""
        self._operands = _Operands()

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        match node:
            case ast.expr() | ast.Expr(ast.Constant()) | ast.AsyncFunctionDef():
                pass
            case ast.FunctionDef():
                # A generator is left midway, so it is one step of its user, as a comprehension is.
                if not any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in _own_nodes(node)):
                    self._visit_function(node)
            case ast.ClassDef():
                self._visit_as("", node)
            case ast.For() | ast.While() if self._function:
                self.generic_visit(node)
                header = node.target if isinstance(node, ast.For) else node.test
                node.body = [_inside(self._site("pass", node, header), node, node.body)]
            case ast.If() if self._function:
                self.generic_visit(node)
                self._operands.generic_visit(node.test)
                test = _hook("tested", self._site("line", node, node.test), node.test)
                node.test = ast.copy_location(test, node.test)
            case ast.Return():
                value = node.value or ast.Constant(None)
                self._operands.generic_visit(value)
                node.value = _hook("returned", self._site("line", node), value)
            case ast.Break() | ast.Continue() if self._function:
                return [self._report(node), node]
            case _ if self._function and isinstance(node, _SIMPLE):
                report = self._report(node)
                self._operands.generic_visit(node.value if type(node) is ast.Assign else node)
                return [node, report]
            case _:
                self.generic_visit(node)
        return node

    def _visit_function(self, node: ast.FunctionDef) -> None:
        self._visit_as(node.name, node)
        parameters = [n.arg for n in ast.iter_child_nodes(node.args) if isinstance(n, ast.arg)]
        self.sites.append(Site("call", node.lineno, node.name, parameters, []))
        docstring = node.body[:1] if ast.get_docstring(node) else []
        site = ast.Constant(len(self.sites) - 1)
        node.body = [*docstring, _inside(site, node, node.body)]

    def _visit_as(self, function: str, node: ast.AST) -> None:
        outer, self._function = self._function, function
        self.generic_visit(node)
        self._function = outer

    def _report(self, node: ast.stmt) -> ast.stmt:
        return ast.copy_location(ast.Expr(_hook("ran", self._site("line", node, node))), node)

    def _site(self, kind: str, node: ast.stmt, assigning: ast.AST | None = None) -> ast.expr:
        site = Site(kind, node.lineno, self._function, [], [])
        for target in [assigning, *_own_nodes(assigning)] if assigning else []:
            if isinstance(getattr(target, "ctx", None), ast.Store):
                names = site.fills if isinstance(target, ast.Subscript) else site.binds
                while isinstance(target, ast.Subscript):
                    target = target.value
                if isinstance(target, (ast.Name, ast.Attribute)):
                    names.append(ast.unparse(target))
        self.sites.append(site)
        return ast.Constant(len(self.sites) - 1)


class _Operands(ast.NodeTransformer):
    """Reports what a statement works out on its way, which other code may have given a name."""

    def __init__(self) -> None:
        self._numbers = count()

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Lambda):
            return node
        self.generic_visit(node)
        if isinstance(node, _CALCULATIONS):
            return ast.copy_location(_hook("saw", ast.Constant(next(self._numbers)), node), node)
        return node


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The descendants that are in no inner function, nor a comprehension's own variables."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.FunctionDef, ast.Lambda, ast.comprehension)):
            yield child
            yield from _own_nodes(child)


def _hook(method: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load()), [*args], [])


def _inside(site: ast.expr, header: ast.stmt, body: list[ast.stmt]) -> ast.stmt:
    return ast.copy_location(ast.With([ast.withitem(_hook("scope", site))], body), header)
