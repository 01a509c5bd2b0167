"""Derives the starter from the reference: signatures and docstrings, and what they need."""

import ast
from collections.abc import Iterator

from judge.formats.names import names_in

Definition = ast.FunctionDef | ast.ClassDef


def starter_of(source: str, tree: ast.Module, definitions: list[Definition]) -> str:
    needed = {
        name for d in definitions for part in _kept_parts(d) for name in names_in(part, ast.Load)
    }
    needed -= {definition.name for definition in definitions}
    stubs = [_stub(source, definition) for definition in definitions]
    return "\n\n\n".join(filter(None, [_preamble(source, tree, needed), *stubs])) + "\n"


def _members(definition: ast.ClassDef) -> list[ast.FunctionDef]:
    """A method with a docstring is the learner's to write. `__init__` without one is given."""
    methods = (node for node in definition.body if isinstance(node, ast.FunctionDef))
    return [m for m in methods if ast.get_docstring(m) or m.name == "__init__"]


def _is_given(function: ast.FunctionDef) -> bool:
    return function.name == "__init__" and not ast.get_docstring(function)


def _kept_parts(definition: Definition) -> Iterator[ast.AST]:
    if isinstance(definition, ast.ClassDef):
        yield from definition.bases
        for method in _members(definition):
            yield from [method] if _is_given(method) else _kept_parts(method)
    else:
        yield from filter(None, [definition.args, definition.returns])


def _stub(source: str, definition: Definition) -> str:
    lines = source.split("\n")
    margin = lines[definition.lineno - 1][: definition.col_offset]
    first = definition.body[0]
    on_its_own_line = not lines[first.lineno - 1][: first.col_offset].strip()
    inner = lines[first.lineno - 1][: first.col_offset] if on_its_own_line else f"{margin}    "
    if isinstance(definition, ast.FunctionDef) and _is_given(definition):
        return "\n".join(lines[definition.lineno - 1 : definition.end_lineno])

    if ast.get_docstring(definition) and on_its_own_line:
        heading = "\n".join(lines[definition.lineno - 1 : first.end_lineno])
    elif isinstance(definition, ast.ClassDef):
        bases = ", ".join(map(ast.unparse, definition.bases))
        heading = f"class {definition.name}({bases}):" if bases else f"class {definition.name}:"
    else:
        returns = f" -> {ast.unparse(definition.returns)}" if definition.returns else ""
        heading = f"{margin}def {definition.name}({ast.unparse(definition.args)}){returns}:"
    if any(ast.unparse(each) == "staticmethod" for each in definition.decorator_list):
        heading = f"{margin}@staticmethod\n{heading}"
    if isinstance(definition, ast.ClassDef) and (methods := _members(definition)):
        gap = "\n" if heading.endswith(":") else "\n\n"
        return heading + gap + "\n\n".join(_stub(source, method) for method in methods)
    return f"{heading}\n{inner}# Write your code here.\n{inner}pass"


def _preamble(source: str, tree: ast.Module, needed: set[str]) -> str:
    """The imports and aliases that the stubs need."""
    needed = needed | {"annotations"}
    kept: list[str] = []
    for statement in reversed(tree.body):
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            used = [a for a in statement.names if (a.asname or a.name.split(".")[0]) in needed]
            prefix = f"from {statement.module} " if isinstance(statement, ast.ImportFrom) else ""
            if used:
                gap = "\n" if kept and not kept[-1].startswith(("import ", "from ")) else ""
                kept.append(f"{prefix}import {', '.join(map(ast.unparse, used))}{gap}")
        elif _defines(statement) & needed:
            needed |= names_in(statement, ast.Load)
            kept.append(ast.get_source_segment(source, statement) or "")
    return "\n".join(reversed(kept))


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.ClassDef):
        return {statement.name}
    return set() if isinstance(statement, ast.FunctionDef) else names_in(statement, ast.Store)
