"""Edits of an index into several axes, or of a slice."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from judge.sandbox.inside.edits.code import Code, swapped, within
from judge.sandbox.inside.edits.site import Replacement, Site

_ONE_SHORT = ("1:", ":-1")


def other_indices(site: Site) -> Iterator[Replacement]:
    code, node = site.code, site.node
    if not isinstance(node, ast.Subscript):
        return
    items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    for item in items:
        if isinstance(item, ast.Slice) and not item.step:
            for cost, text in _other_slices(code, item):
                yield cost, within(code, node, {item: text})
    for first, second in pairwise(items):
        yield 2.5, swapped(code, node, first, second)


def _other_slices(code: Code, item: ast.Slice) -> Iterator[Replacement]:
    """Shifted by one, whole, or short of one item."""
    text = ast.unparse(item)
    if text == ":":
        yield from ((3.5, other) for other in _ONE_SHORT)
        return
    yield 2.5, ":"
    if text in _ONE_SHORT:
        yield from ((2, other) for other in _ONE_SHORT if other != text)
    elif item.upper:
        upper = code.operand(item.upper)
        lower = code.operand(item.lower) if item.lower else None
        yield 2.5, f"{lower} + 1 : {upper} + 1" if lower else f"1 : {upper} + 1"
        if lower:
            yield 2.5, f"{lower} - 1 : {upper} - 1"
