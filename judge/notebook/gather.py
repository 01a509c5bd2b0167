"""Makes one module of a live function or class, with the helpers, values and imports it uses."""

import ast
import symtable
import sys
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from types import ModuleType
from typing import Any

from judge.errors import UserError
from judge.ipynb.places import FUTURE, mark_of
from judge.notebook.literal import NUMPY_IMPORT, NotData, literal
from judge.notebook.written import (
    Namespace,
    Written,
    definition_of,
    functions_of,
    is_learners,
    statements_of,
)
from judge.sandbox.inside.wire import TooLarge
from judge.source import MAX_SOURCE_BYTES

_COMPREHENSIONS = ("listcomp", "setcomp", "dictcomp", "genexpr")
_OTHER_WAYS = "You can also give the code as text, or as the Path of a file."


def gather(main: Any, entry_points: Sequence[str]) -> str:
    """`main` stands for the first of `entry_points`, unless it has the name of another."""
    name, namespace = _name_of(main)
    module = _Module(namespace)
    module.take(name, namespace)
    if entry_points and name not in entry_points:
        module.add(entry_points[0], main, f"{entry_points[0]} = {name}")
    for other in entry_points:
        if other not in module.values:
            module.take(other, namespace)
    return module.text


class _Module:
    def __init__(self, namespace: Namespace) -> None:
        self.values: dict[str, Any] = {}
        self._imports: list[str] = []
        self._statements: list[str] = []
        self._begun: list[str] = []
        # In a notebook, one cell asks for this on behalf of all.
        if any(_is_future(each.node) for each in statements_of(namespace)):
            self._imports.append(FUTURE)

    @property
    def text(self) -> str:
        imports = "\n".join(dict.fromkeys(self._imports))
        return "\n\n".join(filter(None, [imports, *dict.fromkeys(self._statements)])) + "\n"

    def take(self, name: str, namespace: Namespace) -> None:
        """A name that has no value is left for the judge to find missing."""
        if name not in namespace or name.startswith("__") or self._has(name, namespace[name]):
            return
        value = namespace[name]
        if isinstance(value, ModuleType):
            self._import(name, value, _import_of_module(name, value))
        elif (text := _literal_of(name, value)) is not None:
            self._imports += [NUMPY_IMPORT] * ("numpy.array(" in text)
            self.add(name, value, f"{name} = {text}")
        elif own := _own_definition(name, value, namespace):
            written, defined_as = own
            self._copy(defined_as, value, written, _surroundings(value))
            if name != defined_as:
                self.add(name, value, f"{name} = {defined_as}")
        else:
            self._take_by_name(name, value, namespace)

    def add(self, name: str, value: Any, statement: str) -> None:
        if not self._has(name, value):
            self.values[name] = value
            self._statements.append(statement)

    def _import(self, name: str, value: Any, statement: str) -> None:
        self.values[name] = value
        self._imports.append(statement)

    def _has(self, name: str, value: Any) -> bool:
        if self.values.get(name, value) is not value:
            raise UserError(
                f"Your code uses two different things that are both named {name}. "
                "Rename one, or run its cells again."
            )
        return name in self.values

    def _take_by_name(self, name: str, value: Any, namespace: Namespace) -> None:
        for written in statements_of(namespace):
            if found := _imported_from(name, value, written.node):
                return self._take_member(name, *found)
            if name in _names_set_by(written.node):
                return self._copy(name, value, written, namespace)
        raise UserError(
            f"The code that made {name} can't be found, so it can't go to the judge. "
            f"Define or import it in a cell or a file. {_OTHER_WAYS}"
        )

    def _take_member(self, name: str, module: str, member: str) -> None:
        value = getattr(sys.modules[module], member)
        if not is_learners(module):
            statement = f"from {module} import {member}" + f" as {name}" * (name != member)
            return self._import(name, value, statement)
        self.take(member, vars(sys.modules[module]))
        return self.add(name, value, f"{name} = {member}")

    def _copy(self, name: str, value: Any, written: Written, namespace: Namespace) -> None:
        """After what it reads as it is run, and before what it reads only when it is called."""
        at_once, later = self._reads(name, written)
        # A name can come round again by way of a method, but only once.
        if name in at_once or self._begun.count(name) > 1:
            raise UserError(
                f"{name} is made from an earlier {name}, which is gone. Rename one of the two."
            )
        self._begun.append(name)
        for read in at_once:
            self.take(read, namespace)
        self._begun.pop()
        if self._has(name, value):
            return
        self.add(name, value, f"{mark_of(written.cell, written.line)}\n{written.text}")
        for read in later:
            self.take(read, namespace)
        if isinstance(value, type):
            for attribute, change in _changes_to(value, namespace):
                self._copy(f"{name}.{attribute}", vars(value)[attribute], change, namespace)

    def _reads(self, name: str, written: Written) -> tuple[list[str], list[str]]:
        if f"\n{FUTURE}" in f"\n{written.source}":
            self._imports.insert(0, FUTURE)
        source = f"{FUTURE}\n" * (FUTURE in self._imports) + written.text
        try:
            reads = list(_global_reads(symtable.symtable(source, "<gathered>", "exec")))
        except SyntaxError as error:
            raise UserError(
                f"{name} can't be taken out of the function around it: {error.msg}. "
                "Define it at the top level."
            ) from None
        return [n for n, at_once in reads if at_once], [n for n, at_once in reads if not at_once]


def _name_of(main: Any) -> tuple[str, Namespace]:
    own_name = getattr(main, "__name__", "")
    home = _surroundings(main) if is_learners(getattr(main, "__module__", None)) else {}
    for namespace in (home, vars(sys.modules["__main__"])):
        # IPython keeps its outputs under names such as _ and _3.
        names = [n for n, value in namespace.items() if value is main and not n.startswith("_")]
        if names:
            return own_name if own_name in names else names[0], namespace
    if not (home and own_name.isidentifier() and definition_of(main)):
        raise UserError(
            f"{main!r:.80} is not a function or class of your own that has a name. "
            f"Write one with def or class. {_OTHER_WAYS}"
        )
    return own_name, ChainMap({own_name: main}, dict(home))


def _surroundings(value: Any) -> Namespace:
    """The names that a function or class can see."""
    names = dict(getattr(sys.modules.get(value.__module__), "__dict__", {}))
    for function in functions_of(value):
        if function.__globals__.get("__name__") == value.__module__:
            names |= function.__globals__
            cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
            for name, cell in cells:
                with suppress(ValueError):  # It is still to be set.
                    names[name] = cell.cell_contents
    return names


def _own_definition(name: str, value: Any, namespace: Namespace) -> tuple[Written, str] | None:
    """Its `def` or `class` and the name there, if running that gives this very value."""
    if not (callable(value) and is_learners(getattr(value, "__module__", None))):
        return None
    if not (written := definition_of(value)):
        return None
    node = written.node
    assert isinstance(node, (ast.FunctionDef, ast.ClassDef))
    is_wrapped_since = hasattr(value, "__wrapped__") and not node.decorator_list
    is_made_by_a_call = "<locals>" in getattr(value, "__qualname__", "") and any(
        name in _names_set_by(each.node) for each in statements_of(namespace)
    )
    return None if is_wrapped_since or is_made_by_a_call else (written, node.name)


def _changes_to(kind: type, namespace: Namespace) -> list[tuple[str, Written]]:
    """A notebook often gives a class more methods later, as in `Value.tanh = tanh`."""
    changes: dict[str, Written] = {}
    statements = statements_of(namespace)
    for each in takewhile(lambda s: kind.__name__ not in _names_set_by(s.node), statements):
        match each.node:
            case ast.Assign([ast.Attribute(ast.Name(kind.__name__), attribute)]):
                changes.setdefault(attribute, each)
    return [change for change in reversed(changes.items()) if change[0] in vars(kind)]


def _literal_of(name: str, value: Any) -> str | None:
    try:
        if len(text := literal(value)) <= MAX_SOURCE_BYTES:
            return text
    except (NotData, RecursionError):
        return None
    except TooLarge:
        pass
    raise UserError(
        f"Your code reads the variable {name}, which is too large to go to the judge. "
        "Should it use one of its arguments there?"
    )


def _import_of_module(name: str, module: ModuleType) -> str:
    if is_learners(module.__name__):
        raise UserError(
            f"The judge doesn't have your module {module.__name__}. "
            f"Write `from {module.__name__} import ...`, and what you import is taken along."
        )
    return f"import {module.__name__}" + f" as {name}" * (name != module.__name__)


def _imported_from(name: str, value: Any, node: ast.stmt) -> tuple[str, str] | None:
    """The module and the name there, if this statement imported that value."""
    if not isinstance(node, ast.ImportFrom) or not node.module:
        return None
    for alias in node.names:
        member = name if alias.name == "*" else alias.name
        is_it = getattr(sys.modules.get(node.module), member, None) is value
        if is_it and (alias.asname or member) == name:
            return node.module, member
    return None


def _names_set_by(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            return {name}
        case ast.Assign(targets) | ast.Tuple(targets, ast.Store()):
            return set().union(*map(_names_set_by, targets))
        case ast.AnnAssign(target, _, ast.expr()):
            return _names_set_by(target)
    return set()


def _global_reads(table: symtable.SymbolTable, at_once: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it is read at once or only in a later call."""
    for symbol in table.get_symbols():
        if symbol.is_global() and (symbol.is_referenced() or symbol.is_declared_global()):
            yield symbol.get_name(), at_once
    for inner in table.get_children():
        runs_now = isinstance(inner, symtable.Class) or inner.get_name() in _COMPREHENSIONS
        yield from _global_reads(inner, at_once and runs_now)


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and ast.unparse(node) == FUTURE
