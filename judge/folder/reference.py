"""Reads `solution.py` without running it, and derives the starter."""

import ast
from pathlib import Path
from typing import NamedTuple

from judge.errors import UserError
from judge.fault import Fault, Faulty
from judge.source import read_source


class Reference(NamedTuple):
    source: str
    tree: ast.Module


class Interface(NamedTuple):
    parameters: list[str]
    required: int
    starter: str


def read_reference(path: Path) -> Reference:
    if not path.is_file():
        raise Faulty(Fault.at(path, "This file is missing. Every problem needs it."))
    try:
        source = read_source(path)
        return Reference(source, ast.parse(source))
    except SyntaxError as error:
        raise Faulty(Fault.at(path, f"Fix this syntax error: {error.msg}.", error.lineno)) from None
    except (UserError, ValueError) as error:
        raise Faulty(Fault.at(path, str(error).replace(str(path), "this file"))) from None


def read_interface(path: Path, reference: Reference, name: str) -> Interface:
    functions = {n.name: n for n in reference.tree.body if isinstance(n, ast.FunctionDef)}
    if name not in functions:
        message = f"There is no function {name}. Define it, or change `function` in description.md."
        raise Faulty(Fault.at(path, message))
    function = functions[name]
    arguments = function.args
    if arguments.vararg or arguments.kwarg or arguments.kwonlyargs:
        message = f"Cases pass arguments in order. Give {name} only plain, named parameters."
        raise Faulty(Fault.at(path, message, function.lineno))
    parameters = [argument.arg for argument in arguments.posonlyargs + arguments.args]
    preamble = _preamble(reference, [arguments, *filter(None, [function.returns])])
    stub = f"{_heading(reference.source, function)}\n    # Write your code here.\n    pass\n"
    starter = f"{preamble}\n\n\n{stub}" if preamble else stub
    return Interface(parameters, len(parameters) - len(arguments.defaults), starter)


def _heading(source: str, function: ast.FunctionDef) -> str:
    """The signature and docstring, as the author laid them out where that is safe to copy."""
    first = function.body[0]
    docstring = ast.get_docstring(function)
    if docstring and first.col_offset == 4:
        return "\n".join(source.split("\n")[function.lineno - 1 : first.end_lineno])
    returns = f" -> {ast.unparse(function.returns)}" if function.returns else ""
    signature = f"def {function.name}({ast.unparse(function.args)}){returns}:"
    return f"{signature}\n    {docstring!r}" if docstring else signature


def _preamble(reference: Reference, signature: list[ast.AST]) -> str:
    """The imports and aliases that the signature needs."""
    needed = {name for part in signature for name in _names(part, ast.Load)} | {"annotations"}
    kept: list[str] = []
    for statement in reversed(reference.tree.body):
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            used = [a for a in statement.names if (a.asname or a.name.split(".")[0]) in needed]
            prefix = f"from {statement.module} " if isinstance(statement, ast.ImportFrom) else ""
            if used:
                gap = "\n" if kept and not kept[-1].startswith(("import ", "from ")) else ""
                kept.append(f"{prefix}import {', '.join(map(ast.unparse, used))}{gap}")
        elif _defines(statement) & needed:
            needed |= _names(statement, ast.Load)
            kept.append(ast.get_source_segment(reference.source, statement) or "")
    return "\n".join(reversed(kept))


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.ClassDef):
        return {statement.name}
    return set() if isinstance(statement, ast.FunctionDef) else _names(statement, ast.Store)


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is context}
