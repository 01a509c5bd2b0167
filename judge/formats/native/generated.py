"""`domain.toml`, and the file of generated inputs that `verify --update` writes."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_json, parse_toml, read_text, toml_line_of
from judge.formats.native.interface import Interface
from judge.model import digest
from judge.models.domain import Domain, GeneratedInputs, Input

M = TypeVar("M", bound=BaseModel)


def read_domain(path: Path, interface: Interface | None) -> Domain:
    text = read_text(path)
    domain = parse_toml(Domain, path, text)
    if slips := list(_slips(domain, interface.parameters if interface else list(domain.inputs))):
        raise Faulty(*(Fault.at(path, slip, toml_line_of(text, [name])) for name, slip in slips))
    return domain


def domain_hash(domain: Domain | None, code: str) -> str:
    """Comments don't count."""
    if not domain:
        return ""
    lines = [line for line in code.split("\n") if not re.fullmatch(r"\s*(#.*)?", line)]
    return digest(repr(domain.model_dump(exclude_defaults=True)), *lines)


def read_inputs(path: Path, domain: Domain | None = None, code: str = "") -> GeneratedInputs:
    if not path.exists():
        raise _needs_update(path, "This file is missing.")
    generated = _parse(GeneratedInputs, path)
    if generated.made_from != domain_hash(domain, code):
        raise _needs_update(path, "The domain has changed since this was written.")
    if not set(generated.judged) <= set(range(len(generated.pool))):
        raise _needs_update(path, "This file is damaged.")
    return generated


def judged_part_of(generated: GeneratedInputs) -> str:
    return repr([generated.digest, [generated.pool[index] for index in generated.judged]])


class _FirstCall(BaseModel):
    args: list[Any]


class _FirstMistake(BaseModel):
    name: str
    unsteady: list[int] = []


class _FirstFormat(BaseModel):
    made_from: str
    pool: list[_FirstCall]
    mistakes: list[_FirstMistake]


def read_first_format(path: Path, content_hash: str) -> GeneratedInputs:
    """`feedback.json`, from the first folder format. The outputs in it are passed over."""
    feedback = _parse(_FirstFormat, path)
    sources = [path.with_name(name) for name in ("solution.py", "proof.py", "mistakes.toml")]
    if feedback.made_from != digest(content_hash, *(read_text(p) for p in sources if p.exists())):
        raise _needs_update(path, "The problem has changed since this was written.")
    return GeneratedInputs(
        pool=[call.args for call in feedback.pool],
        unsteady={mistake.name: mistake.unsteady for mistake in feedback.mistakes},
    )


def _parse(model: type[M], path: Path) -> M:
    try:
        return parse_json(model, path, read_text(path))
    except Faulty as faulty:
        raise _needs_update(path, "This file is damaged.", faulty.faults[0].line) from None


def _needs_update(path: Path, cause: str, line: int | None = None) -> Faulty:
    fix = f"Run `mljudge verify {path.parent.name} --update` to write it again."
    return Faulty(Fault.at(path, f"{cause} {fix}", line))


def _slips(domain: Domain, parameters: list[str]) -> Iterator[tuple[str, str]]:
    for name in parameters:
        if name not in domain.inputs:
            yield "inputs", f"The argument {name} is not declared. Add it under [inputs]."
    for name, (low, high) in domain.sizes.items():
        if name in parameters or not 0 <= low <= high:
            yield name, f"Give the size {name} a name that no argument has, and [least, most]."
    known = {*domain.sizes, "min", "max", "len"}
    for name, spec in domain.inputs.items():
        if name not in parameters:
            yield name, f"{name} is not an argument. Choose from {', '.join(parameters)}."
        for slip in _input_slips(spec, known):
            yield name, f"{name}: {slip}"
        known.add(name)


def _input_slips(spec: Input, known: set[str]) -> Iterator[str]:
    low, high = [spec.min, spec.above], [spec.max, spec.below]
    if spec.type == "integer" and not spec.values and [None, None] in (low, high):
        yield "An integer needs a `min` and a `max`."
    lengths = [n for each in spec.shape for n in (each if isinstance(each, tuple) else [each])]
    lengths += [length for shape in spec.shapes.values() for length in shape]
    for expression in (each for each in [*lengths, *low, *high] if isinstance(each, str)):
        try:
            nodes = ast.walk(ast.parse(expression, mode="eval"))
        except SyntaxError:
            yield f"{expression!r} is neither a number nor a Python expression."
            continue
        for unknown in {node.id for node in nodes if isinstance(node, ast.Name)} - known:
            yield f"{unknown} is neither a size nor an earlier input. Declare it first."
    for part in spec.parts:
        yield from _input_slips(part, known)
