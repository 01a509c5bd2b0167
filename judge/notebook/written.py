"""Finds the text that made a live function, class or variable: in a file, or in a cell that ran."""

import ast
import inspect
import linecache
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

Namespace = Mapping[str, Any]

_PYTHON_MAGICS = ("mljudge", "time", "capture")


class Written(NamedTuple):
    """One statement."""

    node: ast.stmt
    source: str
    cell: int | None
    """The number that the notebook shows in brackets."""

    @property
    def line(self) -> int:
        return min(each.lineno for each in [self.node, *getattr(self.node, "decorator_list", ())])

    @property
    def text(self) -> str:
        if not isinstance(self.node, (ast.FunctionDef, ast.ClassDef)):
            return ast.get_source_segment(self.source, self.node) or ""
        lines = self.source.split("\n")[self.line - 1 : self.node.end_lineno]
        margin = lines[0][: self.node.col_offset]
        return "\n".join(line.removeprefix(margin) for line in lines)


def is_learners(module: str | None) -> bool:
    """Not of Python's own, nor of an installed package."""
    if module == "__main__":
        return True
    if not module or module.partition(".")[0] in sys.stdlib_module_names:
        return False
    file = getattr(sys.modules.get(module), "__file__", None)
    return file is not None and not {"site-packages", "dist-packages"} & set(Path(file).parts)


def functions_of(value: object) -> list[FunctionType]:
    """The function itself or a class's methods, less their decorators."""
    members = vars(value).values() if isinstance(value, type) else [value]
    found = (inspect.unwrap(each) for each in members if callable(each))
    return [each for each in found if isinstance(each, FunctionType)]


def definition_of(value: Any) -> Written | None:
    """By where its code was compiled, which holds although its name was defined again since."""
    kind = ast.ClassDef if isinstance(value, type) else ast.FunctionDef
    for function in functions_of(value):
        code = function.__code__
        name = value.__name__ if isinstance(value, type) else code.co_name
        linecache.checkcache(code.co_filename)
        source = "".join(linecache.getlines(code.co_filename))
        for node in ast.walk(_parsed(source)):
            if isinstance(node, kind) and getattr(node, "name", None) == name:
                found = Written(node, source, _cell_of(source, function.__globals__))
                if found.line <= code.co_firstlineno <= (node.end_lineno or 0):
                    return found
    return None


def statements_of(namespace: Namespace) -> Iterator[Written]:
    """Those at the top level of a module or a notebook, the latest first."""
    for cell, source in _sources(namespace):
        for node in reversed(list(_flattened(_parsed(source)))):
            yield Written(node, source, cell)


def _sources(namespace: Namespace) -> Sequence[tuple[int | None, str]]:
    if isinstance(cells := namespace.get("_ih"), list):  # IPython keeps what ran there.
        return [(number, _without_cell_magic(text)) for number, text in enumerate(cells)][::-1]
    return [(None, "".join(linecache.getlines(namespace.get("__file__") or "")))]


def _cell_of(source: str, namespace: Namespace) -> int | None:
    return next(
        (cell for cell, text in _sources(namespace) if text.strip() == source.strip()), None
    )


def _without_cell_magic(text: str) -> str:
    match _parsed(text).body:
        case [ast.Expr(ast.Call(ast.Attribute(attr="run_cell_magic"), [magic, _, body]))]:
            with suppress(ValueError):
                if ast.literal_eval(magic) in _PYTHON_MAGICS:
                    return f"\n{ast.literal_eval(body)}"
    return text


def _flattened(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.If, ast.Try, ast.ExceptHandler, ast.With)):
            yield from _flattened(child)
        elif isinstance(child, ast.stmt):
            yield child


@lru_cache(maxsize=1024)
def _parsed(source: str) -> ast.Module:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.parse(source)
    return ast.Module([], [])
