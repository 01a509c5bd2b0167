"""Lets code run although it imports what it may not use, as long as it doesn't use that."""

import ast
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Self

ABSENT = "__absent__"
"""The name by which the rewritten code reaches `Absent`."""

Import = ast.Import | ast.ImportFrom
_CATCH_ALLS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}


class RuleBroken(BaseException):
    """Not an `Exception`, which the code might catch."""


class Absent:
    """Stands for what was imported. It can be named, as in an annotation, but not used."""

    def __init__(self, refusal: str) -> None:
        self._refusal = refusal

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __or__(self, other: object) -> Self:
        return self

    def __call__(self, *args: Any, **options: Any) -> NoReturn:
        raise RuleBroken(self._refusal)

    __ror__ = __getitem__ = __or__


def imported(node: Import) -> Iterator[tuple[ast.alias, str, str]]:
    """Each alias, with the dotted name that it imports and the name that it binds."""
    for alias in node.names:
        if isinstance(node, ast.Import):
            yield alias, alias.name, alias.asname or alias.name.partition(".")[0]
        elif node.module:
            yield alias, f"{node.module}.{alias.name}", alias.asname or alias.name


def guarded_imports(nodes: list[ast.AST]) -> set[ast.AST]:
    """Those in a `try` that catches their failure."""
    return {
        inner
        for node in nodes
        if isinstance(node, ast.Try) and any(map(_catches_it, node.handlers))
        for inner in node.body
        if isinstance(inner, Import)
    }


class WithoutRefusedImports(ast.NodeTransformer):
    def __init__(self, refusal_of: Callable[[str], str | None], guarded: set[ast.AST]) -> None:
        self._refusal_of = refusal_of
        self._guarded = guarded
        self.unbound: dict[str, str] = {}
        """The names that a guarded import would have bound, each with the refusal."""

    def visit_Import(self, node: Import) -> list[ast.stmt]:
        statements: list[ast.stmt] = []
        for alias, name, bound in list(imported(node)):
            if refusal := self._refusal_of(name):
                node.names.remove(alias)
                text = f"{bound} = {ABSENT}({refusal!r})" if bound != "*" else "pass"
                if isinstance(node, ast.Import) and not (alias.asname or self._refusal_of(bound)):
                    text = f"import {bound}"  # As for numpy.polynomial, which binds numpy.
                if node in self._guarded:
                    self.unbound[bound] = refusal
                    text = f"raise ModuleNotFoundError({refusal!r}, name={name!r})"
                statements += ast.parse(text).body
        for new in statements:
            for part in ast.walk(new):
                ast.copy_location(part, node)
        return [node, *statements] if node.names else statements

    visit_ImportFrom = visit_Import


def _catches_it(handler: ast.ExceptHandler) -> bool:
    names = {n.id for n in ast.walk(handler.type or ast.Pass()) if isinstance(n, ast.Name)}
    return handler.type is None or bool(names & _CATCH_ALLS)
