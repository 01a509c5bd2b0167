"""Lists the edits of some code, likeliest first."""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from judge.sandbox.inside.edits import calls, expressions, indices, statements
from judge.sandbox.inside.edits.code import Code, Edit, Splice, spliced
from judge.sandbox.inside.edits.observe import Observation
from judge.sandbox.inside.edits.patterns import by_rules
from judge.sandbox.inside.edits.site import Site
from judge.sandbox.inside.solution import Solution

_EDITORS = (
    by_rules,
    calls.other_axes,
    calls.other_calls,
    calls.other_reach,
    calls.other_subscripts,
    expressions.other_brackets,
    expressions.other_constants,
    expressions.other_orders,
    expressions.other_tests,
    expressions.other_variables,
    indices.other_indices,
)
_MOST_EDITS = 4000
_MOST_CHARACTERS = 600_000
_MOST_REPEATS = 6
_DEAREST_REPEATED = 2
_SUSPECT_DISCOUNT = 1
_NAME = re.compile(r"(?<![.\w])[A-Za-z_]\w*\b(?![.(=])")
# The `=-2` of an axis is one mark, so that its change is not taken for that of every other 2.
_MARK = re.compile(r"=?-?\d|.")


def propose(
    solution: Solution, source: str, failing: list[list[Any]], passing: list[list[Any]]
) -> str:
    """The edits of what the failing inputs reach, and the seconds that a run should take."""
    code = Code(source)
    seen = Observation(solution, code)
    seen.run(failing, failing=True)
    seconds = seen.slowest_seconds
    seen.run(passing, failing=False)
    edits = sorted(
        [*_of_expressions(code, seen), *_of_statements(code, seen)], key=lambda e: e.cost
    )
    distinct: dict[str, Edit] = {}
    characters = 0
    for edit in edits:
        if len(distinct) < _MOST_EDITS and characters < _MOST_CHARACTERS:
            distinct.setdefault(key := repr(edit.splices), edit)
            characters += len(key)
    return json.dumps({"edits": list(distinct.values()), "seconds": seconds})


def tidied(solution: Solution, source: str, splices: list[Splice]) -> str:
    """The edited source as a person would write it, without needless brackets or `pass`."""
    splices = [(start, end, text) for start, end, text in splices]  # They arrive as lists.
    meaning = ast.dump(ast.parse(spliced(source, splices)))
    for index, (start, end, text) in enumerate(splices):
        if text.startswith("("):
            plain = ast.unparse(ast.parse(text, mode="eval"))
            forms = [plain.removeprefix("(").removesuffix(")"), plain, f"({plain})", text]
            options = (
                [*splices[:index], (start, end, form), *splices[index + 1 :]] for form in forms
            )
            splices = next(
                each for each in options if _meaning_of(spliced(source, each)) == meaning
            )
    edited, start = spliced(source, splices), splices[0][0]
    before, (line, _, after) = edited[:start].rstrip(" \t"), edited[start:].partition("\n")
    is_needless = before.endswith("\n") and line == "pass" and _meaning_of(before + after)
    return before + after if is_needless else edited


def _meaning_of(source: str) -> str | None:
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return None


def _of_expressions(code: Code, seen: Observation) -> Iterator[Edit]:
    unused = _unused_variables(code.tree)
    alike = defaultdict(list)
    for node in seen.sightings:
        if not isinstance(node, ast.expr) or _is_a_function(code, node, seen):
            continue
        site, text = Site(node, code, seen.sightings, unused), code.text(node)
        for editor in _EDITORS:
            for cost, new in editor(site):
                edit = Edit(cost - _discount(node, seen), [code.replacing(node, new)])
                if new != text:
                    yield edit
                if cost <= _DEAREST_REPEATED:
                    alike[_change(text, new)].append(edit)
    # A habit shows wherever it can, so all its places may need the same edit.
    for edits in alike.values():
        splices = sorted(edit.splices[0] for edit in edits)
        are_apart = all(first[1] <= second[0] for first, second in pairwise(splices))
        if 1 < len(edits) <= _MOST_REPEATS and are_apart:
            yield Edit(edits[0].cost + 1, splices)


def _of_statements(code: Code, seen: Observation) -> Iterator[Edit]:
    for node in ast.walk(code.tree):
        if isinstance(node, (ast.For, ast.comprehension)) and node.iter in seen.sightings:
            yield from statements.enumerated(code, node)
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield from statements.made_afresh(code, node)
            continue
        if not isinstance(node, ast.stmt):
            continue
        reached = [child for child in ast.iter_child_nodes(node) if child in seen.sightings]
        if reached or isinstance(node, (ast.Break, ast.Continue)):
            discount = max((_discount(child, seen) for child in reached), default=0)
            for edit in (*statements.rewritten(code, node), *statements.moved(code, node)):
                yield edit._replace(cost=edit.cost - discount)


def _change(old: str, new: str) -> tuple[str, str]:
    """What differs between two texts, whatever the variables in them."""
    before, after = (
        _MARK.findall(_NAME.sub("_", re.sub(r"[()\s]", "", text))) for text in (old, new)
    )
    while before and after and before[0] == after[0]:
        before, after = before[1:], after[1:]
    while before and after and before[-1] == after[-1]:
        before, after = before[:-1], after[:-1]
    return "".join(before), "".join(after)


def _discount(node: ast.AST, seen: Observation) -> float:
    only_when_wrong = seen.reached_when_right and node not in seen.reached_when_right
    raised = getattr(node, "lineno", 0) in seen.lines_that_raised
    return _SUSPECT_DISCOUNT * bool(only_when_wrong or raised)


def _is_a_function(code: Code, node: ast.expr, seen: Observation) -> bool:
    """Or a module. Edits of a call cover those."""
    is_callee = node is getattr(code.parent[node], "func", None)
    return is_callee or any(kind.family == "function" for kind in seen.sightings[node].kinds)


def _unused_variables(tree: ast.Module) -> set[str]:
    unused = set()
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            nodes = list(ast.walk(function))
            names = [node for node in nodes if isinstance(node, ast.Name)]
            given = {node.arg for node in nodes if isinstance(node, ast.arg)}
            read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
            unused |= (given | {name.id for name in names}) - read
    return unused
