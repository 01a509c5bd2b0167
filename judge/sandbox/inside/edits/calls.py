"""Edits of a call, whether it is written `np.sum(x)`, `x.sum()` or `sum(x)`."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from judge.sandbox.inside.edits.code import swapped, within
from judge.sandbox.inside.edits.rules import LOOKALIKES, OPTIONS
from judge.sandbox.inside.edits.site import Replacement, Site

_FAMILIES = [family.split() for family in re.split(r"[;\n]", LOOKALIKES)]
# These are there to be careful or tidy, and are seldom needed.
_PRECAUTIONS = ("clip", "squeeze", "round", "abs", "astype", "float32", "int", "set", "nan_to_num")


def other_calls(site: Site) -> Iterator[Replacement]:
    if not isinstance(call := site.node, ast.Call):
        return
    code, name = site.code, _name_of(call)
    callee = code.text(call.func)
    args = [code.operand(arg) for arg in call.args]
    options = {each.arg: code.text(each) for each in call.keywords}

    def written(callee: str, args: list[str], changes: Iterable[tuple[str, str]] = ()) -> str:
        return f"{callee}({', '.join(filter(None, [*args, *(options | dict(changes)).values()]))})"

    for inner in dict.fromkeys([*filter(None, [_subject_of(site, call)]), *call.args]):
        yield (1.5 if name in _PRECAUTIONS else 3), code.text(inner)
    for rival in dict.fromkeys(n for family in _FAMILIES if name in family for n in family):
        if rival != name:
            yield 2, written(callee.removesuffix(name) + rival, args)
    yield from ((cost, written(rival, args)) for cost, rival in _own_functions(site, callee))
    for first, second in pairwise(call.args):
        yield 3, swapped(code, call, first, second)
    if len(args) > 1:
        yield 3, written(callee, args[:-1])
    for option in filter(None, options):
        yield 2, written(callee, args, [(option, "")])
    for cost, added in _options_for(site, name):
        changes = [(each.partition("=")[0], each) for each in added.split(", ")]
        yield cost, written(callee, args, changes)
    if name == "astype":
        yield 1, written(callee, ["float"])


def other_reach(site: Site) -> Iterator[Replacement]:
    """Moves an operation into a call or out of it, as between `sum(x) ** 2` and `sum(x ** 2)`."""
    code, node = site.code, site.node
    if isinstance(node, ast.BinOp):
        for call in (node.left, node.right):
            if isinstance(call, ast.Call) and (inner := _innermost(site, call)):
                moved = within(code, node, {call: code.operand(inner)})
                yield 2.5, within(code, call, {inner: f"({moved})"})
    if isinstance(node, ast.Call) and isinstance(inner := _innermost(site, node), ast.BinOp):
        for kept in (inner.left, inner.right):
            call_text = within(code, node, {inner: code.operand(kept)})
            yield 3, within(code, inner, {kept: call_text})


def _own_functions(site: Site, callee: str) -> Iterator[Replacement]:
    if (kind := site.variables.get(callee)) and "F" in kind.letters:
        yield from (rival for rival in site.with_variables(3, "F") if rival[1] != callee)


def _options_for(site: Site, name: str) -> Iterator[Replacement]:
    for names, options in OPTIONS.items():
        if name in names.split():
            for option in options:
                cost = 1 if option == "dtype=float" else 2 + option.count(",")
                yield from site.with_variables(cost, option)


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def _subject_of(site: Site, call: ast.Call) -> ast.expr | None:
    """What the call works on: the object of a method, or the first argument of a function."""
    if isinstance(call.func, ast.Attribute) and site.fits(call.func.value, "S"):
        return call.func.value
    return call.args[0] if call.args else None


def _innermost(site: Site, call: ast.Call) -> ast.expr | None:
    subject = _subject_of(site, call)
    return subject.elt if isinstance(subject, (ast.GeneratorExp, ast.ListComp)) else subject
