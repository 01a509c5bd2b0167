"""How a problem's code is called: one function, or the steps in its front matter."""

import ast
import builtins
import copy
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.formats.fault import Fault, Faulty
from judge.formats.files import line_in_front_matter
from judge.formats.names import names_in
from judge.formats.native.reference import PythonFile
from judge.formats.native.starter import starter_of
from judge.models.problem import ProblemSettings
from judge.sandbox.inside.imports import Import, imported


class Interface(NamedTuple):
    entry_points: list[str]
    parameters: list[str]
    required: int
    starter: str
    step_imports: str
    """Those of the reference's imports that the steps use."""


def read_interface(path: Path, reference: PythonFile, settings: ProblemSettings) -> Interface:
    kinds = (ast.FunctionDef, ast.ClassDef)
    defined = {node.name: node for node in reference.tree.body if isinstance(node, kinds)}
    name = settings.function
    if not (main := defined.get(name)):
        message = f"There is no function {name}. Define it, or change `function` in description.md."
        raise Faulty(Fault.at(path, message))

    parameters, required = settings.inputs, len(settings.inputs)
    if not settings.steps:
        if isinstance(main, ast.ClassDef):
            message = f"{name} is a class. Say how it is used with `steps` in description.md."
            raise Faulty(Fault.at(path, message, main.lineno))
        if main.args.vararg or main.args.kwarg or main.args.kwonlyargs:
            message = f"Cases pass arguments in order. Give {name} only plain, named parameters."
            raise Faulty(Fault.at(path, message, main.lineno))
        parameters = [argument.arg for argument in main.args.posonlyargs + main.args.args]
        required = len(parameters) - len(main.args.defaults)

    imports = _imports_by_name(reference.tree)
    if slips := list(_slips(settings, parameters, set(defined), set(imports))):
        description = path.with_name("description.md")
        line_of = partial(line_in_front_matter, description)
        raise Faulty(*(Fault.at(description, slip, line_of(at)) for at, slip in slips))
    used = {name}.union(*(names_in(ast.parse(step), ast.Load) for step in settings.steps))
    definitions = [node for key, node in defined.items() if key in used]
    starter = starter_of(reference.source, reference.tree, definitions)
    step_imports = "\n".join(text for bound, text in imports.items() if bound in used)
    entry_points = [node.name for node in definitions]
    return Interface(entry_points, parameters, required, starter, step_imports)


def _imports_by_name(tree: ast.Module) -> dict[str, str]:
    return {
        bound: ast.unparse(copy.deepcopy(node, {id(node.names): [alias]}))
        for node in tree.body
        if isinstance(node, Import)
        for alias, _, bound in imported(node)
    }


def _slips(
    settings: ProblemSettings, parameters: list[str], defined: set[str], imports: set[str]
) -> Iterator[tuple[list[int | str], str]]:
    if not bool(settings.steps) == bool(settings.inputs) == bool(settings.results):
        yield ["steps"], "`inputs`, `steps` and `results` go together. Give all three or none."
    for setting in ("arrays", "dtypes", "unchanged"):
        for name in (name for name in getattr(settings, setting) if name not in parameters):
            yield [setting], f"{name} is not an argument. Choose from {', '.join(parameters)}."
    assigned: set[str] = set()
    for index, step in enumerate(settings.steps):
        try:
            tree = ast.parse(step)
        except SyntaxError as error:
            yield ["steps", index], f"This step is not Python: {error.msg}."
            return
        stored, loaded = names_in(tree, ast.Store), names_in(tree, ast.Load)
        assigned |= stored
        for name in sorted(stored & {*parameters, *defined}):
            yield ["steps", index], f"This step assigns to {name}, which is taken. Use a new name."
        known = {*assigned, *parameters, *defined, *imports, *vars(builtins), *_arguments(tree)}
        for name in sorted(loaded - known):
            yield ["steps", index], f"{name} is not in `inputs`, solution.py or an earlier step."
    for name in settings.results:
        if name not in assigned:
            yield ["results"], f"No step assigns to {name}. Add one, or remove it from `results`."


def _arguments(step: ast.Module) -> set[str]:
    """Of the lambdas in a step."""
    return {node.arg for node in ast.walk(step) if isinstance(node, ast.arg)}
