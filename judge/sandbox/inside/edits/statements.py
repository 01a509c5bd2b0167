"""Edits of whole statements: dropped, moved, or assigning in another way."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from judge.sandbox.inside.edits.code import Code, Edit, Splice, swapped

_BLOCKS = (ast.For, ast.While, ast.If)
_MUTABLE = (ast.List, ast.Dict, ast.Set, ast.Call)


def rewritten(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    for cost, text in _other_forms(code, statement):
        yield Edit(cost, [code.replacing(statement, text)])


def moved(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """Out of its loop or `if`, into the one beside it, or past its neighbour."""
    parent, siblings = code.parent[statement], _siblings(code, statement)
    if isinstance(parent, ast.Module) or _shares_a_line(code, statement):
        return
    places: list[tuple[float, int, ast.stmt]] = []  # A cost, the line to follow, and a model.
    if isinstance(parent, _BLOCKS):
        places += [(2, _last_line(parent), parent), (2.5, parent.lineno - 1, parent)]
    position = siblings.index(statement)
    for earlier in siblings[:position][-1:]:
        if isinstance(earlier, _BLOCKS):
            places.append((2.5, _last_line(earlier), earlier.body[-1]))
    for distance, later in enumerate(siblings[position + 1 :][:4]):
        places.append((3 + distance / 2, _last_line(later), later))
        if isinstance(later, _BLOCKS):
            places.append((2.5, later.body[0].lineno - 1, later.body[0]))
    lines = code.lines[statement.lineno - 1 : _last_line(statement)]
    start, end = (code.line_starts[line] for line in (statement.lineno - 1, _last_line(statement)))
    for cost, after, model in places:
        indent = code.lines[model.lineno - 1][: model.col_offset]
        text = "".join(f"{indent}{line[statement.col_offset :]}\n" for line in lines)
        at = code.line_starts[after]
        yield Edit(cost, [(start, end, ""), (at, at, text)])


def enumerated(code: Code, loop: ast.For | ast.comprehension) -> Iterator[Edit]:
    """`items.index(item)` finds the first equal item, which need not be the one in hand."""
    lookup = f"{code.text(loop.iter)}.index({code.text(loop.target)})"
    whole = loop if isinstance(loop, ast.For) else code.parent[loop]
    if uses := [n for n in ast.walk(whole) if isinstance(n, ast.Call) and code.text(n) == lookup]:
        splices: list[Splice] = [
            (*code.span(loop.target), f"position, {code.operand(loop.target)}"),
            (*code.span(loop.iter), f"enumerate({code.text(loop.iter)})"),
            *((*code.span(use), "position") for use in uses),
        ]
        yield Edit(1, splices)


def made_afresh(code: Code, owner: ast.FunctionDef | ast.ClassDef) -> Iterator[Edit]:
    """A default argument or a class's attribute is made once, and then shared."""
    function: ast.AST | None = owner
    if isinstance(owner, ast.FunctionDef):
        names = [argument.arg for argument in reversed(owner.args.args)]
        shared = list(zip(names, reversed(owner.args.defaults), strict=False))
    else:
        function = next((n for n in owner.body if getattr(n, "name", "") == "__init__"), None)
        assignments = [node for node in owner.body if isinstance(node, ast.Assign)]
        shared = [(f"self.{code.text(node.targets[0])}", node.value) for node in assignments]
    for name, value in shared:
        if isinstance(function, ast.FunctionDef) and isinstance(value, _MUTABLE):
            first = function.body[bool(ast.get_docstring(function)) and len(function.body) > 1]
            at = code.line_starts[first.lineno - 1]
            line = (
                f"{code.lines[first.lineno - 1][: first.col_offset]}{name} = {code.text(value)}\n"
            )
            yield Edit(1, [(*code.span(value), "None"), (at, at, line)])


def _other_forms(code: Code, statement: ast.stmt) -> Iterator[tuple[float, str]]:
    match statement:
        case ast.Break() | ast.Continue():
            yield 2, "continue" if isinstance(statement, ast.Break) else "break"
        case ast.AugAssign(target, operator, value):
            name, text = code.text(target), code.text(value)
            yield from ((2, f"{name} {sign} {text}") for sign in ("=", "+=", "-=", "*="))
            # In place, an array keeps its dtype and changes for all who hold it.
            yield 2.25, f"{name} = {ast.unparse(ast.BinOp(target, operator, value))}"
            if isinstance(target, ast.Subscript) and isinstance(operator, ast.Add):
                array, index = code.text(target.value), code.operand(target.slice)
                yield 2, f"np.add.at({array}, {index}, {text})"
        case ast.Assign([target], value):
            name, text = code.text(target), code.text(value)
            yield from ((2.5, f"{name} {sign} {text}") for sign in ("+=", "-="))
            if name.endswith("[:]"):
                yield 1.5, f"{name.removesuffix('[:]')} = {text}"
            if isinstance(target, ast.Tuple):
                for pair in pairwise(target.elts):
                    yield 3, f"{swapped(code, target, *pair)} = {text}"
        case ast.Expr(ast.Call(function, args) as call):
            # A result that was thrown away, as if the call worked in place.
            for subject in [*args[:1], getattr(function, "value", None)]:
                if isinstance(subject, ast.Name):
                    yield 3, f"{subject.id} = {code.text(call)}"
    parent = code.parent[statement]
    is_last = isinstance(parent, ast.FunctionDef) and statement is parent.body[-1]
    if is_last and isinstance(statement, ast.Expr | ast.Assign):
        yield 3, f"return {code.text(statement.value)}"
    if not isinstance(statement, (ast.Return, ast.For, ast.While)):
        yield 1.75, "pass"


def _siblings(code: Code, statement: ast.stmt) -> list[ast.stmt]:
    fields = (value for _, value in ast.iter_fields(code.parent[statement]))
    return next(value for value in fields if isinstance(value, list) and statement in value)


def _shares_a_line(code: Code, statement: ast.stmt) -> bool:
    return bool(code.lines[statement.lineno - 1][: statement.col_offset].strip())


def _last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno
