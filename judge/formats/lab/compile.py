"""A lab's folder in; a `Problem` and every fault out."""

import ast
import json
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from judge.formats.fault import Fault, Faulty
from judge.formats.files import line_in_front_matter
from judge.formats.format import Compiled, split_folder_name
from judge.formats.lab import LAB_FILE, LabFormat
from judge.formats.lab.settings import read_settings
from judge.formats.lab.source import read_source
from judge.formats.lab.statement import scoring_section
from judge.formats.native.description import FrontMatter, read_description, read_learning
from judge.formats.native.libraries import library_fields
from judge.formats.native.links import read_links
from judge.formats.native.reference import PythonFile, read_python
from judge.model import digest
from judge.models.problem import Problem

TORCH_STARTER = "starter_torch.py"

_DEFAULTS: dict[str, Any] = {"track": "Labs", "time_limit": 10}
_RULES = {"function", "banned", "allowed", "libraries", "time_limit"}
_SETTINGS = {"title", "track", "category", "difficulty", "tags", "builds_on", "video", *_RULES}
_SETTINGS |= {"unlisted"}


def compile_lab(out: Compiled) -> None:
    folder = out.folder
    if not (identity := split_folder_name(folder.name)):
        out.faults.append(Fault.at(folder, "Name the folder NUMBER-SLUG, such as 173-digits."))
    settings = out.read(LAB_FILE, read_settings)
    source = settings and out.read(LAB_FILE, lambda path: read_source(path, settings))
    if not (description := out.read("description.md", _read_description)):
        return
    front, statement = description
    out.function = front.function
    read_class = partial(_read_class, front.function)
    reference, starter = out.read("solution.py", read_class), out.read("starter.py", read_class)
    torch_starter = out.read(TORCH_STARTER, read_class, optional=True)
    trainer = out.read("trainer.py", partial(_read_class, "Trainer"), optional=True)
    if out.faults or not (identity and settings and source and reference and starter):
        return

    hints, lesson = out.read("learn.md", read_learning, optional=True) or ([], None)
    fields = _DEFAULTS | front.model_dump(mode="json", exclude_unset=True)
    stub = _signatures(starter, front.function)
    fields |= library_fields(out, front, reference, stub) | {"starter": starter.source}
    if torch_starter and "starters" in fields:
        fields["starters"] = {"torch": torch_starter.source}
    lab, data = source
    lab = lab.model_copy(update={"has_trainer": trainer is not None})
    trainer_code = trainer.source if trainer else ""
    rows = json.dumps(
        [lab.rows.model_dump(), lab.task, lab.features, lab.classes, data.model_dump()]
    )
    rules = [fields.get(name) for name in sorted(_RULES)], lab.metric, settings.bars
    out.problem = Problem(
        **fields,
        pack=out.pack,
        number=identity[0],
        slug=identity[1],
        format=LabFormat.name,
        grader="score",
        content_hash=digest(rows, json.dumps(rules, sort_keys=True), trainer_code),
        generated_hash=digest(rows),
        statement=f"{statement}\n\n{scoring_section(lab, fields['time_limit'])}",
        entry_points=[front.function],
        parameters=[],
        step_imports=trainer_code,
        precision="float32",
        reference=reference.source,
        examples=[],
        hidden=[],
        hints=hints,
        lesson=lesson,
        files=_public_files(out, settings.data.file),
        lab=lab,
        data=data,
    )


def _read_description(path: Path) -> tuple[FrontMatter, str]:
    front, statement = read_description(path)
    if unfit := sorted(front.model_fields_set - _SETTINGS):
        line = line_in_front_matter(path, unfit[:1])
        raise Faulty(Fault.at(path, f'"{unfit[0]}" is not a setting of a lab. Remove it.', line))
    return front, statement


def _read_class(name: str, path: Path) -> PythonFile:
    file = read_python(path)
    try:
        _class_in(file, name)
    except StopIteration:
        raise Faulty(Fault.at(path, f"There is no class {name}. Define it.")) from None
    return file


def _class_in(file: PythonFile, name: str) -> ast.ClassDef:
    return next(
        node for node in file.tree.body if isinstance(node, ast.ClassDef) and node.name == name
    )


def _signatures(starter: PythonFile, name: str) -> str:
    """The starter with its methods emptied, since what they do may need NumPy's arrays."""
    emptied = deepcopy(starter)
    for method in _class_in(emptied, name).body:
        if isinstance(method, ast.FunctionDef):
            method.body = [*method.body[: bool(ast.get_docstring(method))], ast.Pass()]
    return f"{ast.unparse(emptied.tree)}\n"


def _public_files(out: Compiled, data_file: str | None) -> list[str]:
    """The data's file holds the held-out labels, so no link may lead to it."""
    files, secret = read_links(out), out.folder / (data_file or LAB_FILE)
    public = [name for name in files if not (out.folder / name).samefile(secret)]
    if public != files:
        message = "Learners would get the held-out rows by a link to this file. Remove the link."
        out.faults.append(Fault.at(secret, message))
    return public
