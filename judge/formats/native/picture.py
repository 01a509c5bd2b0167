"""Checks that the parts of a `picture` block fit each other and the solution."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from judge.formats.fault import Fault
from judge.formats.files import line_in_front_matter
from judge.formats.names import names_in
from judge.pictures.controls import Control
from judge.pictures.data import Data
from judge.pictures.declaration import Picture

Place = list[int | str]
Slips = Iterator[tuple[Place, str]]

_TOOLS = {"np", "rng"}
_BUILT_IN = {*vars(builtins), "NoAnswer"}


def check_picture(path: Path, picture: Picture, entry_points: list[str]) -> list[Fault]:
    slips = list(_control_slips(picture, entry_points)) or _plot_slips(picture, entry_points)
    return list(dict.fromkeys(picture_fault(path, place, slip) for place, slip in slips))


def picture_fault(path: Path, place: Place, message: str) -> Fault:
    return Fault.at(path, message, line_in_front_matter(path, ["picture", *place]))


def _control_slips(picture: Picture, entry_points: list[str]) -> Slips:
    data = picture.data
    taken = {*entry_points, *_TOOLS, "seed", "grid", *(_form(data) if data else ())}
    for name, control in picture.controls.items():
        if name in taken:
            yield ["controls", name], f"The name {name} is taken. Give this control another."
        elif data and (slip := _unfit_option(data, name, control)):
            yield ["controls", name], slip


def _unfit_option(data: Data, name: str, control: Control) -> str | None:
    for value in control.choices:
        try:
            adjusted = data.adjusted({name: value})
        except ValidationError as invalid:
            return f"The data's {name} can't be {value}. {invalid.errors()[0]['msg']}."
        if name == "shape" and _form(adjusted) != _form(data):
            return f"The shapes {value} and {data.shape} give different data. Drop one of them."
    return None


def _form(data: Data) -> set[str]:
    return set(data.generate(0))


def _plot_slips(picture: Picture, entry_points: list[str]) -> Slips:
    given = picture.given(picture.seed, picture.defaults)
    for name in picture.arrays:
        if name not in (names := [*given, "grid"]):
            yield ["arrays"], f"There is no {name} here. Choose from {', '.join(names)}."
    for index, plot in enumerate(picture.plots):
        try:
            inputs = {*plot.runs(given, picture.controls)[0], *entry_points}
        except ValueError as lack:
            yield ["plots", index], str(lack)
            continue
        known = inputs | _TOOLS
        for place, text in _python_of(picture, index):
            tree = ast.parse(text)
            for name in sorted(_assigned(tree) & inputs):
                yield place, f"This step assigns to {name}, which is taken. Use a new name."
            for name in sorted(names_in(tree, ast.Load) - _bound(tree) - known - _BUILT_IN):
                yield place, f"{name} is not defined here. Choose from {', '.join(sorted(known))}."
            known |= _bound(tree)


def _python_of(picture: Picture, index: int) -> Iterator[tuple[Place, str]]:
    """All that runs for one plot, in order."""
    plot = picture.plots[index]
    for position, step in enumerate(picture.steps):
        yield ["steps", position], step
    for position, step in enumerate(plot.steps):
        yield ["plots", index, "steps", position], step
    for field, text in plot.expressions.items():
        yield ["plots", index, field], text


def _assigned(tree: ast.Module) -> set[str]:
    targets = [t for node in tree.body if isinstance(node, ast.Assign) for t in node.targets]
    return {name for target in targets for name in names_in(target, ast.Store)}


def _bound(tree: ast.Module) -> set[str]:
    """Every name that it gives a value, in whatever scope."""
    names = names_in(tree, ast.Store)
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                names.add(name)
            case ast.alias():
                names.add(node.asname or node.name.partition(".")[0])
    return names
