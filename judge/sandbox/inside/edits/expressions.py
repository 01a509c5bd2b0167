"""Edits of a name, a number, a comparison or brackets."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from judge.sandbox.inside.edits.code import spliced, swapped
from judge.sandbox.inside.edits.site import Replacement, Site

_RIVALS: dict[type[ast.cmpop], list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.GtE],
    ast.LtE: [ast.Lt, ast.GtE, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt, ast.LtE],
    ast.GtE: [ast.Gt, ast.LtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_MOST_OPERANDS = 10


def other_variables(site: Site) -> Iterator[Replacement]:
    node, text = site.node, site.code.text(site.node)
    if isinstance(node, (ast.Constant, ast.Subscript)):
        cost = 4.0
    elif isinstance(node, ast.Name) or text in site.variables:
        cost = 2.5
    else:
        return
    kinds = site.kinds_of(node)
    families = {kind.family for kind in kinds}
    for name, kind in site.variables.items():
        if name == text or kind.family == "function":
            continue
        if not kinds or kind.family in families:
            # An integer for a float, or a list for an array, is a less likely slip.
            is_alike = any(set(kind.letters) ^ set(k.letters) <= set("EGH") for k in kinds)
            yield cost + (not is_alike) + site.cost_of(name), name


def other_constants(site: Site) -> Iterator[Replacement]:
    match site.node:
        case ast.Constant(bool(truth)):
            yield 2, str(not truth)
        case ast.Constant(int(number) | float(number)):
            # Where a search for the best starts.
            is_start = isinstance(site.code.parent[site.node], (ast.Assign, ast.Tuple))
            cost = 1 if site.fits(site.node, "H") else 1.5 if is_start else 3.5
            yield from ((cost, "float('inf')"), (cost + 1, "float('-inf')"))
            if site.fits(site.node, "E"):
                yield from ((2, f"{other:g}") for other in (0, number / 10, number * 10))
                yield from ((3, f"1e-{digits}") for digits in (15, 12, 9, 8, 6, 5))
            elif isinstance(number, int):
                yield from ((2.5, str(other)) for other in (number + 1, number - 1))
                yield from ((3.5, str(other)) for other in (0, 1, 2, -1, float(number)))
            else:
                yield from ((3, str(other)) for other in (0.0, 1.0, 0.5, 2.0))


def other_tests(site: Site) -> Iterator[Replacement]:
    node = site.node
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for rank, rival in enumerate(_RIVALS[type(operator)]):
                operators = [*node.ops[:index], rival(), *node.ops[index + 1 :]]
                yield 2 + rank / 2, ast.unparse(ast.Compare(node.left, operators, node.comparators))
    if isinstance(node, ast.BoolOp) and len(node.values) > 2:
        for left_out in node.values:
            yield 2, ast.unparse(ast.BoolOp(node.op, [v for v in node.values if v is not left_out]))
    parent, text = site.code.parent[node], site.code.operand(node)
    if node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ()):
        yield from ((2, "False"), (2, "True"), (3, f"not {text}"))
        if not isinstance(node, (ast.Compare, ast.BoolOp, ast.UnaryOp)):
            yield from ((1.5, f"{text} is not None"), (3, f"{text} > 0"))
        yield from site.with_variables(5, "U == 0")


def other_orders(site: Site) -> Iterator[Replacement]:
    """Neighbours in a tuple or a list, the other way round."""
    if isinstance(site.node, (ast.Tuple, ast.List)):
        for first, second in pairwise(site.node.elts):
            yield 3, swapped(site.code, site.node, first, second)


def other_brackets(site: Site) -> Iterator[Replacement]:
    """A new pair around any run of operands. Across an old bracket, that moves or undoes it."""
    code, node = site.code, site.node
    if not _is_arithmetic(node) or _is_arithmetic(code.parent[node]):
        return
    start, text = code.span(node)[0], code.text(node)
    spans = [code.span(operand) for operand in _operands(node)][:_MOST_OPERANDS]
    for (opening, _), (_, closing) in combinations(spans, 2):
        brackets = [(at - start, at - start, mark) for at, mark in [(opening, "("), (closing, ")")]]
        yield 2.5, spliced(text, brackets)


def _is_arithmetic(node: ast.AST) -> bool:
    return isinstance(node, (ast.BinOp, ast.UnaryOp))


def _operands(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if _is_arithmetic(child):
            yield from _operands(child)
        elif isinstance(child, ast.expr):
            yield child
