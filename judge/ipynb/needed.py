"""Finds the statements that a solution needs: a notebook's plots and trials are no part of it."""

import ast
import re
import warnings
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from judge.ipynb.cells import Cells

_DEFINITION = re.compile(r"^[ \t]*(?:def|class)\s+(\w+)", re.MULTILINE)
_BINDING = re.compile(r"^(\w+) *=|\b(?:as|import) (\w+)", re.MULTILINE)
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


class _Statement(NamedTuple):
    cell: int
    lines: range
    defines: set[str]
    """As a function or class, which replaces whatever had that name."""
    changes: set[str]
    reads: set[str]
    reads_when_called: bool = False


def needed(cells: Cells, entry_points: Collection[str] | None) -> Cells:
    """What those names need, or else every definition. The other lines are left blank."""
    statements = _statements(cells, entry_points or ())
    defined = {name for each in statements for name in each.defines}
    names = set(defined if entry_points is None else entry_points)
    for missing in names.difference(*(each.changes for each in statements)):
        names.update(get_close_matches(missing, defined, n=1))  # The judge will ask about it.
    kept = {(each.cell, line) for each in _reached(statements, names) for line in each.lines}
    texts = {
        number: "\n".join(line * ((number, i) in kept) for i, line in enumerate(text.split("\n")))
        for number, text in cells.items()
    }
    return {number: text for number, text in texts.items() if text.strip()}


def outline(cells: Cells) -> str:
    """Valid Python that tells which problem is solved: a broken cell leaves only its names."""
    return "\n".join(
        "".join(f"def {name}(): ...\n" for name in _DEFINITION.findall(text))
        if _parsed(number, text) is None
        else text
        for number, text in cells.items()
    )


def _reached(statements: list[_Statement], names: set[str]) -> Iterator[_Statement]:
    """Follows each name back from where it is read, as far as its last definition."""
    waiting = [(name, len(statements)) for name in names]
    seen = set(waiting)
    while waiting:
        name, read_at = waiting.pop()
        start = max((i for i in range(read_at) if name in statements[i].defines), default=0)
        for index, each in enumerate(statements[start:], start):
            if name in each.changes:
                yield each
                new = {(read, read_at if each.reads_when_called else index) for read in each.reads}
                waiting += new - seen
                seen |= new


def _statements(cells: Cells, entry_points: Collection[str]) -> list[_Statement]:
    parsed = {number: _parsed(number, text) for number, text in cells.items()}
    provided = {name for cell in parsed.values() for each in cell or () for name in each.changes}

    def broken(number: int) -> list[_Statement]:
        """It is needed for what it defines, or alone could give. The sandbox names its fault."""
        text = cells[number]
        defines = set(_DEFINITION.findall(text))
        others = {*map("".join, _BINDING.findall(text)), *filter(text.count, entry_points)}
        lines = range(text.count("\n") + 1)
        return [_Statement(number, lines, defines, defines | (others - provided), set())]

    return [each for n, cell in parsed.items() for each in (broken(n) if cell is None else cell)]


def _parsed(cell: int, text: str) -> list[_Statement] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return [_statement(cell, node) for node in ast.parse(text).body]
    except _UNREADABLE:
        return None


def _statement(cell: int, node: ast.stmt) -> _Statement:
    decorators = getattr(node, "decorator_list", ())
    first = min(each.lineno for each in [node, *decorators])
    return _Statement(
        cell,
        range(first - 1, node.end_lineno or first),
        {node.name} if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else set(),
        _changed_by(node),
        _read_by(node),
        reads_when_called=isinstance(node, ast.FunctionDef) and not decorators,
    )


def _changed_by(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            return {name}
        case ast.alias(name, asname):
            return {asname or name.partition(".")[0]}
        case (
            ast.Attribute(changed, _, ast.Store())
            | ast.Subscript(changed, _, ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(changed, "append" | "extend" | "update" | "add")))
        ):
            while isinstance(changed, (ast.Attribute, ast.Subscript)):
                changed = changed.value
            # np.append and np.add change nothing.
            return {changed.id} - {"np", "numpy"} if isinstance(changed, ast.Name) else set()
        case ast.comprehension() | ast.Lambda():
            return set()
    return set().union(*map(_changed_by, ast.iter_child_nodes(node)))


def _read_by(node: ast.AST) -> set[str]:
    """A function's own variables often share their names with a notebook's trial data."""
    reads = set().union(*map(_read_by, ast.iter_child_nodes(node)))
    match node:
        case ast.Name(name, ast.Load()):
            return {name, "*"}  # It may come from an import of everything.
        case ast.FunctionDef(args=args) | ast.Lambda(args=args):
            inner = list(ast.walk(node))
            own = {each.arg for each in ast.walk(args) if isinstance(each, ast.arg)}
            own |= {e.id for e in inner if isinstance(e, ast.Name) and isinstance(e.ctx, ast.Store)}
            shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
            return (reads - own) | shared | _read_by(args)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            own = set().union(*(_changed_by(each.target) for each in node.generators))
            return (reads - own) | _read_by(node.generators[0].iter)
    return reads
