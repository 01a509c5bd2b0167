"""Takes out of edited code what would point at the edit.

It works on the text, since each version of Python writes a syntax tree out in its own way.
"""

import ast
import re
from collections.abc import Collection, Iterator

from judge.hunts.usage import Place, functions_in, names_set_by, unused_names
from judge.source import blank_out_text

_REMOVABLE = (ast.Assign, ast.AnnAssign, ast.FunctionDef, ast.Import, ast.ImportFrom)
_HAS_AN_EFFECT = re.compile(r"\b(next|\w*pop\w*|setdefault|step|backward)\(")
_SPACING = [
    (r"\A\n+", ""),
    (r"\n*\Z", "\n"),
    (r"\n{4,}", "\n\n\n"),
    (r"\n{3}(?= |import |from )", "\n\n"),
    (r":\n\n+(?= )", ":\n"),
    (r"(?m)^((?:import|from) .*\n)(?=(?!import |from )\S)", r"\1\n"),
    (r"(?m)^(\S.*\n)\n(?=def |class )", r"\1\n\n"),
    (r"(?<=[^\s\"']) {2,}(?=\S)", " "),
]


def docstrings_in(tree: ast.Module) -> dict[str, ast.stmt]:
    """By their text."""
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    owners: list[ast.Module | ast.ClassDef | ast.FunctionDef] = [tree, *classes]
    owners += functions_in(tree)
    return {text: each.body[0] for each in owners if (text := ast.get_docstring(each))}


def tidied(source: str, docstrings: Collection[str], spared: Collection[Place]) -> str:
    """With no comments, only these docstrings, and nothing unused but what is `spared`.

    Every comment goes, or the missing one would show where to look.
    """
    lines = zip(source.split("\n"), blank_out_text(source, strings=False).split("\n"), strict=True)
    source = "\n".join(bare.rstrip() for line, bare in lines if bare.strip() or not line.strip())
    while True:
        tree = ast.parse(source)
        spare = [each for text, each in docstrings_in(tree).items() if text not in docstrings]
        spare += _unused_statements(tree, unused_names(tree).difference(spared))
        if (shorter := _without_first(source, tree, spare)) is None:
            return _evenly_spaced(source, tree)
        source = shorter


def _unused_statements(tree: ast.Module, unused: set[Place]) -> Iterator[ast.stmt]:
    scopes = [("", statement) for statement in tree.body]
    for function in functions_in(tree):
        inner = (node for node in ast.walk(function) if isinstance(node, ast.stmt))
        scopes += [(function.name, node) for node in inner if node is not function]
    for scope, statement in scopes:
        places = {(scope, name) for name in names_set_by(statement)}
        if isinstance(statement, _REMOVABLE) and places and places <= unused:
            is_function = isinstance(statement, ast.FunctionDef)
            if is_function or not _HAS_AN_EFFECT.search(ast.unparse(statement)):
                yield statement


def _without_first(source: str, tree: ast.Module, statements: list[ast.stmt]) -> str | None:
    """The first that has its lines to itself, and leaves no block empty."""
    lines = source.split("\n")
    for statement in statements:
        decorators = getattr(statement, "decorator_list", [])
        first = min(each.lineno for each in [statement, *decorators])
        shorter = "\n".join(lines[: first - 1] + lines[statement.end_lineno :])
        try:
            if _size(ast.parse(shorter)) == _size(tree) - _size(statement):
                return shorter
        except SyntaxError:
            continue
    return None


def _size(node: ast.AST) -> int:
    return sum(1 for _ in ast.walk(node))


def _evenly_spaced(source: str, tree: ast.Module) -> str:
    """As a formatter would leave it, unless that would change a string."""
    spaced = source
    for pattern, replacement in _SPACING:
        spaced = re.sub(pattern, replacement, spaced, count=int(r"\Z" in pattern))
    try:
        return spaced if ast.dump(ast.parse(spaced)) == ast.dump(tree) else source
    except SyntaxError:
        return source
