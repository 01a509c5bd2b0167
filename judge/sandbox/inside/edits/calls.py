"""Edits of a call, whether it is written `np.sum(x)`, `x.sum()` or `sum(x)`."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, pairwise

from judge.sandbox.inside.edits import rules
from judge.sandbox.inside.edits.code import Code, swapped, within
from judge.sandbox.inside.edits.site import Replacement, Site

# These are there to be careful or tidy, and are seldom needed.
_PRECAUTIONS = (
    *("clip", "clamp", "squeeze", "round", "abs", "nan_to_num"),
    *("astype", "float32", "int", "long", "set"),
)
_AXIS_KEYWORDS = ("axis", "axes", "dim", "dims")
_ADD_AN_AXIS = ("unsqueeze", "expand_dims")


def other_calls(site: Site) -> Iterator[Replacement]:
    if not isinstance(call := site.node, ast.Call):
        return
    code, name, on_tensors = site.code, _name_of(call), _is_on_tensors(site, call)
    callee = code.text(call.func)
    args = [code.operand(arg) for arg in call.args]

    for inner in dict.fromkeys([*filter(None, [_subject_of(site, call)]), *call.args]):
        yield (1.5 if name in _PRECAUTIONS else 3), code.text(inner)
    for rival in _lookalikes(name, on_tensors):
        yield 2, _written(code, call, callee=callee.removesuffix(name) + rival)
    for cost, rival in _own_functions(site, callee):
        yield cost, _written(code, call, callee=rival)
    for first, second in pairwise(call.args):
        yield 3, swapped(code, call, first, second)
    if name in rules.GIVEN_SIZES.split():
        sizes = [size for size in _unpacked(call.args) if site.fits(size, "I")]
        yield from ((2, swapped(code, call, *pair)) for pair in combinations(sizes, 2))
    if len(args) > 1:
        yield 3, _written(code, call, args=args[:-1])
    for keyword in call.keywords:
        if keyword.arg:
            yield 2, _written(code, call, without=keyword.arg)
        if meant := rules.OTHER_KEYWORDS.get(keyword.arg or ""):
            added = [f"{meant}={code.text(keyword.value)}"]
            yield 2, _written(code, call, added=added, without=keyword.arg)
    for cost, options in _options_for(site, name, on_tensors):
        yield cost, _written(code, call, added=options.split(", "))
    if name == "astype":
        yield 1, _written(code, call, args=["float"])


def other_axes(site: Site) -> Iterator[Replacement]:
    """Each other axis that the array has, and an axis or a `keepdims` that was left out."""
    if not isinstance(call := site.node, ast.Call) or not isinstance(call.func, ast.Attribute):
        return
    code, name, subject = site.code, _name_of(call), _subject_of(site, call)
    reduces = name in rules.REDUCTIONS.split()
    may_be_left_out = reduces or name in rules.ALONG_AN_AXIS.split()
    count = max((kind.dimensions for kind in site.kinds_of(subject or call)), default=0)
    count += name in _ADD_AN_AXIS
    named = [keyword.value for keyword in call.keywords if keyword.arg in _AXIS_KEYWORDS]
    by_position = call.args if may_be_left_out or name in rules.GIVEN_AXES.split() else []
    for node in _unpacked(named or by_position):
        if re.fullmatch(r"-?\d", text := code.text(node)):
            for other in _axes_besides(int(text), count):
                yield 2, within(code, call, {node: str(other)})
    axis, keep = ("dim", "keepdim") if _is_on_tensors(site, call) else ("axis", "keepdims")
    if reduces:
        yield 2, _written(code, call, added=[f"{keep}=True"])
    if may_be_left_out and not named:
        for other in [*range(count - 1), -1] if count else []:
            yield 2, _written(code, call, added=[f"{axis}={other}"])
            if reduces:
                yield 3, _written(code, call, added=[f"{axis}={other}", f"{keep}=True"])


def other_subscripts(site: Site) -> Iterator[Replacement]:
    """In the first argument of `einsum`: a letter for another, or two neighbours swapped."""
    match site.node, site.code.parent[site.node]:
        case ast.Constant(str(text)), ast.Call() as call if _name_of(call) == "einsum":
            for letter in re.finditer(r"[A-Za-z]", text):
                before, after = text[: letter.start()], text[letter.end() :]
                if after[:1].isalpha():
                    yield 2, f'"{before}{after[0]}{letter[0]}{after[1:]}"'
                for other in sorted(set(filter(str.isalpha, text)) - {letter[0]}):
                    yield 2.5, f'"{before}{other}{after}"'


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


def _written(
    code: Code,
    call: ast.Call,
    *,
    callee: str | None = None,
    args: list[str] | None = None,
    added: Iterable[str] = (),
    without: str | None = "",
) -> str:
    """The call, with those parts changed. An added keyword takes the place of its namesake."""
    keywords = {each.arg: code.text(each) for each in call.keywords if each.arg != without}
    keywords |= {each.partition("=")[0]: each for each in added}
    args = args or [code.operand(arg) for arg in call.args]
    return f"{callee or code.text(call.func)}({', '.join([*args, *keywords.values()])})"


@cache
def _lookalikes(name: str, on_tensors: bool) -> list[str]:
    table = rules.TENSOR_LOOKALIKES * on_tensors + rules.LOOKALIKES
    families = (family.split() for family in re.split(r"[;\n]", table))
    rivals = (rival for family in families if name in family for rival in family)
    return [rival for rival in dict.fromkeys(rivals) if rival != name]


def _options_for(site: Site, name: str, on_tensors: bool) -> Iterator[Replacement]:
    for names, options in (rules.TENSOR_OPTIONS if on_tensors else rules.OPTIONS).items():
        if name in names.split():
            for option in options:
                cost = 1 if option == "dtype=float" else 2 + option.count(",")
                yield from site.with_variables(cost, option)


def _axes_besides(axis: int, count: int) -> list[int]:
    """Counted from the same end, but for the first and the last, which people write as 0 and -1."""
    inner = range(1 - count, -1) if axis < 0 else range(1, count - 1)
    same = (axis, axis - count, axis + count)
    return [other for other in (-1, 0, *inner) if other not in same]


def _unpacked(nodes: list[ast.expr]) -> Iterator[ast.expr]:
    for node in nodes:
        yield from node.elts if isinstance(node, ast.Tuple) else [node]


def _is_on_tensors(site: Site, call: ast.Call) -> bool:
    """Python's own `max` and `sorted` keep their keywords, whatever they are given."""
    parts = (call, _subject_of(site, call) or call)
    return isinstance(call.func, ast.Attribute) and any(site.fits(part, "O") for part in parts)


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
