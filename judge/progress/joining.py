"""Adds an earlier solution to a learner's code, so that both still do what they did.

The learner's own lines are never changed. A definition that both have is left out of the earlier
solution, and any other name that both define is renamed there.
"""

import ast
import builtins
import re
import warnings
from collections import Counter, defaultdict
from itertools import count, takewhile
from typing import NamedTuple

from judge.errors import UserError
from judge.progress.renaming import rename_globals
from judge.progress.scopes import global_mentions
from judge.source import normalise

_BUILT_IN = {name for name in vars(builtins) if not name.startswith("_")}


class Joined(NamedTuple):
    code: str
    renamed: dict[str, str]
    """The new name of each of the earlier solution's that was taken."""

    @property
    def notice(self) -> str:
        """Empty, or sentences that each follow a space."""
        return "".join(f" Its {old} is now {new}." for old, new in self.renamed.items())


def join(code: str, earlier: str, function: str, *, at_end: bool = False) -> Joined:
    """`earlier` defines `function`. It goes at the end, or else as near the top as it can."""
    try:
        with warnings.catch_warnings(action="ignore"):
            own, added = _Module(code, "Your code"), _Module(earlier, f"Your accepted {function}")
            return _join(own, added, function, at_end)
    except (RecursionError, MemoryError):
        raise UserError("The code is nested too deeply to be joined.") from None


class _Module:
    def __init__(self, code: str, title: str) -> None:
        self.code = normalise(code)
        self.lines = self.code.split("\n")
        try:
            self.body = ast.parse(self.code).body
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None)
            cause = f"{error.args[0]} on line {line}" if line else error
            raise UserError(f"{title} must be valid Python first: {cause}.") from None
        self.mentioned: dict[ast.stmt, set[str]] = {}
        self.definitions: dict[str, list[ast.stmt]] = {}
        for statement in self.body:
            mentions = global_mentions(statement)
            self.mentioned[statement] = {mention.name for mention in mentions}
            for name in {mention.name for mention in mentions if mention.binds}:
                self.definitions.setdefault(name, []).append(statement)
        self.built_ins = _BUILT_IN & set().union(*self.mentioned.values()) - set(self.definitions)
        self.futures = [statement for statement in self.body if _is_future(statement)]

    def meaning(self, name: str) -> set[str] | None:
        """What defines the name. None if it may hold state, which two solutions can't share."""
        statements = self.definitions[name]
        if all(isinstance(each, ast.Import | ast.ImportFrom) for each in statements):
            return {origin for each in statements for origin in _origins(each, name)}
        first, *others = statements
        return {ast.dump(first)} if _is_fixed(first) and not others else None

    def end_of_head(self) -> int:
        """How many lines must stay first: up to the docstring and the `__future__` imports."""
        match self.body:
            case [ast.Expr(ast.Constant(str())) as docstring, *_]:
                return _rows([docstring, *self.futures][-1]).stop
        return _rows(self.futures[-1]).stop if self.futures else 0

    def without(self, statements: list[ast.stmt]) -> str:
        users = Counter(row for statement in self.body for row in _rows(statement))
        dropped = set()
        for rows in map(_rows, statements):
            if all(users[row] == 1 for row in rows):  # Not where a semicolon joins two.
                following = range(rows.stop, len(self.lines))
                dropped |= {*rows, *takewhile(lambda row: not self.lines[row].strip(), following)}
        return "\n".join(line for row, line in enumerate(self.lines) if row not in dropped)


def _join(own: _Module, added: _Module, function: str, at_end: bool) -> Joined:
    if function in own.definitions:
        raise UserError(f"Your code already defines {function}.")
    if hidden := added.built_ins & own.definitions.keys():
        raise UserError(f"Your {function} needs Python's own {min(hidden)}. Rename yours first.")
    clashing = _clashing(own, added) - {function}
    shared = own.definitions.keys() & added.definitions.keys() - clashing
    originals = {ast.dump(each): each for each in reversed(own.body)}
    defining = {each for name in shared for each in added.definitions[name]}
    repeated = [
        each
        for each in defining
        if ast.dump(each) in originals and not added.mentioned[each] & clashing
    ]

    taken = set(re.findall(r"\w+", f"{own.code} {added.code}"))
    renamed = {name: _free_name(name, taken) for name in sorted(clashing)}
    addition = rename_globals(added.without(repeated + added.futures), renamed).strip("\n")

    head = own.end_of_head()
    needed = (_rows(originals[ast.dump(each)]).stop for each in repeated)
    place = len(own.lines) if at_end else max([head, *needed])
    above, below = own.lines[:place], own.lines[place:]
    if futures := [ast.unparse(each) for each in added.futures if ast.dump(each) not in originals]:
        start = head or len(list(takewhile(lambda line: line.startswith("#"), above)))
        above[start:start] = futures
    parts = "\n".join(above).rstrip("\n"), addition, "\n".join(below).lstrip("\n")
    joined = "\n\n\n".join(filter(None, parts))
    return Joined(joined if parts[-1] else f"{joined}\n", renamed)


def _clashing(own: _Module, added: _Module) -> set[str]:
    """The names that `added` defines, and that mean something else in `own`."""
    common = own.definitions.keys() & added.definitions.keys()
    clashing = own.built_ins & added.definitions.keys()
    users = defaultdict(set)
    for name in common:
        meaning = added.meaning(name)
        if meaning is None or meaning != own.meaning(name):
            clashing.add(name)
        elif _is_fixed(definition := added.definitions[name][0]):
            for used in added.mentioned[definition]:
                users[used].add(name)
    # The same text means something else if what it uses does.
    waiting = list(clashing)
    while waiting:
        new = users[waiting.pop()] - clashing
        clashing |= new
        waiting += new
    return clashing


def _is_fixed(node: ast.AST) -> bool:
    """Whether it is a function, a class, or a constant such as `1e-9` or `list[float]`."""
    match node:
        case ast.FunctionDef() | ast.ClassDef() | ast.Constant() | ast.Name() | ast.Attribute():
            return True
        case ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), _, ast.expr() as value):
            return _is_fixed(value)
        case ast.Subscript(value) | ast.UnaryOp(_, value):
            return _is_fixed(value)
        case ast.BinOp(left, _, right):
            return _is_fixed(left) and _is_fixed(right)
        case ast.Tuple(items):
            return all(map(_is_fixed, items))
    return False


def _origins(statement: ast.stmt, name: str) -> set[str]:
    """The dotted name of what an import binds to `name`."""
    match statement:
        case ast.ImportFrom(module, aliases):
            return {f"{module}.{a.name}" for a in aliases if (a.asname or a.name) == name}
        case ast.Import(aliases):
            return {alias.name for alias in aliases if alias.asname == name} or {name}
    return set()


def _is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def _rows(statement: ast.stmt) -> range:
    """Its lines, counted from 0."""
    first = next(iter(getattr(statement, "decorator_list", [])), statement)
    return range(first.lineno - 1, statement.end_lineno or statement.lineno)


def _free_name(name: str, taken: set[str]) -> str:
    return next(new for number in count(2) if (new := f"{name}_{number}") not in taken)
