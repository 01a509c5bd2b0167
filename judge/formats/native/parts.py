"""The names of a tuple's parts: from the front matter, or else from the reference's `return`."""

import ast
from collections.abc import Iterator
from pathlib import Path

from judge.formats.fault import Fault, Faulty
from judge.formats.files import line_in_front_matter
from judge.models.problem import Cases, ProblemSettings

_CONVERSIONS = {"float", "int", "bool", "list", "tuple", "np.array", "np.asarray"}


def read_parts(
    description: Path, settings: ProblemSettings, reference: ast.Module, cases: Cases
) -> list[str]:
    if not settings.parts:
        names = _returned_names(reference, settings.function)
        return [] if _slip(names, settings, cases) else names
    if slip := _slip(settings.parts, settings, cases):
        raise Faulty(Fault.at(description, slip, line_in_front_matter(description, ["parts"])))
    return settings.parts


def _slip(names: list[str], settings: ProblemSettings, cases: Cases) -> str | None:
    if settings.steps:
        return "With `steps`, the parts are named by `results`. Remove `parts`."
    if len(set(names)) < max(len(names), 2):
        return "Give `parts` two or more different names, one for each item of the tuple."
    for case in cases.examples + cases.hidden:
        fits = isinstance(case.expected, list) and len(case.expected) == len(names)
        if not fits and case.expected is not None:
            return f'`parts` has {len(names)} names, but "{case.name}" expects no such tuple.'
    return None


def _returned_names(reference: ast.Module, function: str) -> list[str]:
    """By the last tuple that it returns, since earlier ones are usually for special cases."""
    bodies = [n for n in reference.body if isinstance(n, ast.FunctionDef) and n.name == function]
    tuples = [items for body in bodies for items in _returned_tuples(body)]
    names = [_plain_name(item) for item in tuples[-1]] if tuples else []
    return names if all(names) else []


def _returned_tuples(node: ast.AST) -> Iterator[list[ast.expr]]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Return(ast.Tuple(items)):
                yield items
            case _ if not isinstance(child, ast.FunctionDef):
                yield from _returned_tuples(child)


def _plain_name(node: ast.expr) -> str:
    """Of a variable, as it is or converted. Anything else has none."""
    match node:
        case ast.Name(name):
            return name
        case ast.Call(ast.Attribute(inner, "tolist" | "item" | "copy"), []):
            return _plain_name(inner)
        case ast.Call(conversion, [inner]) if ast.unparse(conversion) in _CONVERSIONS:
            return _plain_name(inner)
    return ""
