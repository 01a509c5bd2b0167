"""A Jupyter notebook as source code: what the solution needs of it, with its cells marked."""

import ast
import re
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from judge.errors import UserError
from judge.source import check_source, normalise, without_magics

_LARGEST_NOTEBOOK = 100 * 2**20
_MARK = re.compile(r"# Cell (\d+) of the notebook")
# After these, a cell is still Python.
_PYTHON_MAGICS = ("%%time", "%%capture", "%%prun", "%%mljudge", "%%writefile")


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str]


class _Notebook(BaseModel):
    cells: list[_Cell]


class _Statement(NamedTuple):
    cell: int
    lines: range
    changes: set[str]
    reads: set[str]


def read_cells(path: Path) -> dict[int, str]:
    """The cells of Python, by their place among all the cells, counted from 1."""
    try:
        if path.stat().st_size > _LARGEST_NOTEBOOK:
            raise UserError(f"{path} is over {_LARGEST_NOTEBOOK // 2**20} MB. Clear its outputs.")
        notebook = _Notebook.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None
    except (UnicodeError, ValidationError):
        raise UserError(f"{path} is not a Jupyter notebook. Save it again from Jupyter.") from None
    cells = {}
    for number, cell in enumerate(notebook.cells, 1):
        source = normalise("".join(cell.source))
        is_python = not source.startswith("%%") or source.startswith(_PYTHON_MAGICS)
        if cell.cell_type == "code" and is_python:
            cells[number] = without_magics(source)
    return cells


def code_of(cells: dict[int, str], entry_points: Collection[str] | None = None) -> str:
    """Only what `entry_points` need, if they are given: plots and trials are not the solution."""
    if entry_points is not None:
        cells = _needed(cells, set(entry_points)) or cells
    code = "".join(f"# Cell {n} of the notebook\n{text.rstrip()}\n\n" for n, text in cells.items())
    check_source(code)
    return code


def place_of(code: str, line: int) -> tuple[int, int] | None:
    """The cell that a line of `code_of` came from, and the line within it."""
    for within, text in enumerate(reversed(code.split("\n")[:line])):
        if mark := _MARK.fullmatch(text):
            return int(mark[1]), within
    return None


def _needed(cells: dict[int, str], names: set[str]) -> dict[int, str]:
    """Other statements leave blank lines, so that each line keeps its number in its cell."""
    waiting = [each for number, text in cells.items() for each in _statements(number, text)]
    kept: set[tuple[int, int]] = set()
    while found := [each for each in waiting if each.changes & names]:
        waiting = [each for each in waiting if not each.changes & names]
        for each in found:
            kept.update((each.cell, index) for index in each.lines)
            names = names | each.reads
    texts = {
        number: "\n".join(line * ((number, i) in kept) for i, line in enumerate(text.split("\n")))
        for number, text in cells.items()
    }
    return {number: text for number, text in texts.items() if text.strip()}


def _statements(cell: int, text: str) -> list[_Statement]:
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # If the solution needs this cell, the sandbox will say what is wrong with it.
        defined = re.findall(r"^\s*(?:def|class)\s+(\w+)|^(\w+) *=|\bas (\w+)", text, re.MULTILINE)
        return [_Statement(cell, range(text.count("\n") + 1), {*map("".join, defined)}, set())]
    statements = []
    for node in body:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        lines = range(first - 1, node.end_lineno or first)
        statements.append(_Statement(cell, lines, _changed_by(node), _read_by(node)))
    return statements


def _changed_by(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            return {name}
        case ast.alias("*"):
            return {"*"}
        case ast.alias(name, asname):
            return {asname or name.partition(".")[0]}
        case (
            ast.Attribute(ast.Name(name), _, ast.Store())
            | ast.Subscript(ast.Name(name), _, ast.Store())
            | ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "update" | "add"))
        ):
            return {name}
        case ast.comprehension() | ast.Lambda():
            return set()
    return set().union(*map(_changed_by, ast.iter_child_nodes(node)))


def _read_by(node: ast.AST) -> set[str]:
    """A function's own variables often share their names with a notebook's trial data."""
    reads = set().union(*map(_read_by, ast.iter_child_nodes(node)))
    match node:
        case ast.Name(name, ast.Load()):
            return {name, "*"}
        case ast.FunctionDef(args=args, body=body):
            parameters = {each.arg for each in ast.walk(args) if isinstance(each, ast.arg)}
            stored = [n for each in body for n in ast.walk(each) if isinstance(n, ast.Name)]
            own = parameters | {each.id for each in stored if isinstance(each.ctx, ast.Store)}
            shared = {n for e in ast.walk(node) if isinstance(e, ast.Global) for n in e.names}
            return (reads - own) | shared | _read_by(args)
    return reads
