"""What a question's Python says about it. Any of its files may fail to parse."""

import ast
import re
import warnings
from collections.abc import Iterator

from judge.formats.names import names_in

_DEFINITION = re.compile(r"^ ?(?:def|class) +(\w+)", re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?=[A-Za-z_@])", re.MULTILINE)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def with_spaces(starter: str) -> str:
    """Editors indent with spaces, and Python refuses a mixture."""
    spaced = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), starter)
    return spaced.strip() + "\n"


def main_name(starter: str, reference: str, tests: list[str]) -> str | None:
    """The function or class that most tests use. The starter's come first."""
    used = [_free_names(parse(test)) for test in tests]
    for source in (starter, reference):
        counts = {name: sum(name in each for each in used) for name in _DEFINITION.findall(source)}
        if any(counts.values()):
            # The last of equals, since helpers come before what they serve.
            return str(max(reversed(counts), key=counts.__getitem__))
    return None


def setup_of(starter: str, reference: str, tests: list[str]) -> str:
    """Binds `np`, and keeps what the reference or a test takes for granted.

    That is the starter's seed and helpers, and any import, but nothing of the learner's task.
    """
    given, solution = list(_statements(starter)), ast.Module(list(_statements(reference)), [])
    task = set(_DEFINITION.findall(reference))
    imports = [each for each in solution.body if isinstance(each, (ast.Import, ast.ImportFrom))]
    offered = [*imports, *(s for s in given if not task & (_bound(s) | _read_at_once(s)))]
    users: list[ast.AST] = [solution, *map(parse, tests), *filter(_is_seeding, offered)]
    for user in users:
        needed = _free_names(user) - {"np"}
        users += [each for each in offered if _bound(each) & needed and each not in users]
    return "\n".join(["import numpy as np", *(ast.unparse(s) for s in offered if s in users)])


def _statements(source: str) -> Iterator[ast.stmt]:
    """Those at the top level that parse."""
    try:
        yield from parse(source).body
    except SyntaxError:
        if len(blocks := [block for block in _TOP_LEVEL.split(source) if block]) > 1:
            for block in blocks:
                yield from _statements(block)


def _is_seeding(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="seed"))):
            return True
    return False


def _bound(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
            return {name}
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {alias.asname or alias.name.partition(".")[0] for alias in aliases}
        case ast.Assign() | ast.AnnAssign():
            return names_in(node, ast.Store)
    return set()


def _free_names(node: ast.AST) -> set[str]:
    """Read, and bound nowhere within."""
    read, assigned = names_in(node, ast.Load), names_in(node, ast.Store)
    return read.difference(assigned, *map(_bound, ast.walk(node)))


def _read_at_once(statement: ast.stmt) -> set[str]:
    """What must exist before the statement runs, leaving aside the bodies of definitions."""
    match statement:
        case ast.FunctionDef():
            return set()
        case ast.ClassDef(bases=bases):
            return set().union(*map(_free_names, bases))
    return _free_names(statement)
