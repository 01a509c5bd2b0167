"""Applies the rules to an expression."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from judge.sandbox.inside.edits.rules import RULES
from judge.sandbox.inside.edits.site import Replacement, Site

_ANYTHING = "ABCD"
_SAME_KIND = {"Y": "X", "J": "I", "Q": "P"}
_LETTER = re.compile(r"\b[A-EG-JL-SVXYZ]\b")
# Within a product a new factor means the same anywhere, and so does a new term within a sum.
_SAME_AS_ON_THE_WHOLE = {
    **dict.fromkeys([ast.Mult, ast.Div, ast.MatMult], re.compile(r"^-[A-Z]$| [*/] ")),
    **dict.fromkeys([ast.Add, ast.Sub], re.compile(r"^[A-Z] [+-] ")),
}
_SIDES_SWAPPED = re.compile(r"^B - A$")


class _Rule(NamedTuple):
    cost: int
    pattern: ast.expr
    templates: list[str]


def by_rules(site: Site) -> Iterator[Replacement]:
    for cost, pattern, templates in _rules()[type(site.node)] + _rules()[None]:
        parts: dict[str, ast.expr] = {}
        if not _fits(site, site.node, pattern, parts):
            continue
        texts = {letter: site.code.operand(part) for letter, part in parts.items()}
        needless = _needless_at(site) if isinstance(pattern, ast.Name) else _unnatural_at(site)
        for template in templates:
            if not (needless and needless.search(template)):
                fields = _LETTER.sub(r"{\g<0>}", template)
                for price, filled in site.with_variables(cost, fields):
                    yield price, filled.format_map(texts)


def _needless_at(site: Site) -> re.Pattern[str] | None:
    parent = site.code.parent[site.node]
    return _SAME_AS_ON_THE_WHOLE.get(type(parent.op)) if isinstance(parent, ast.BinOp) else None


def _unnatural_at(site: Site) -> re.Pattern[str] | None:
    """Nobody writes `a - b - c` for `c - (a - b)`. That edit only offsets a sign elsewhere."""
    match site.node:
        case ast.BinOp(ast.BinOp(op=ast.Add() | ast.Sub()) as left, ast.Sub()):
            is_bracketed = site.code.span(left)[0] > site.code.span(site.node)[0]
            return None if is_bracketed else _SIDES_SWAPPED
    return None


def _fits(site: Site, found: object, wanted: object, parts: dict[str, ast.expr]) -> bool:
    if isinstance(wanted, ast.Name) and _LETTER.fullmatch(letter := wanted.id):
        if not isinstance(found, ast.expr):
            return False
        parts[letter] = found
        return letter in _ANYTHING or site.fits(found, _SAME_KIND.get(letter, letter))
    if type(found) is not type(wanted):
        return False
    if isinstance(wanted, ast.AST):
        fields = (name for name in wanted._fields if name not in ("keywords", "ctx"))
        return all(_fits(site, getattr(found, f), getattr(wanted, f), parts) for f in fields)
    if isinstance(wanted, list) and isinstance(found, list):
        pairs = zip(found, wanted, strict=False)
        return len(found) == len(wanted) and all(_fits(site, *pair, parts) for pair in pairs)
    return found == wanted


@cache
def _rules() -> dict[type | None, list[_Rule]]:
    """By the type of node that they apply to. Those under None apply to any."""
    rules = defaultdict(list)
    for cost, table in RULES.items():
        for row in table.strip().split("\n"):
            before, after = row.strip().split(" -> ")
            pattern = ast.parse(before, mode="eval").body
            root = None if isinstance(pattern, ast.Name) else type(pattern)
            rules[root].append(_Rule(cost, pattern, after.split("; ")))
    return rules
