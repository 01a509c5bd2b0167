"""`mistakes.toml`: known mistakes, each a small edit of the reference."""

import ast
from pathlib import Path

from pydantic import Field

from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_toml, read_text, toml_line_of
from judge.model import Model
from judge.models.problem import KnownMistake, Text


class _Entry(Model):
    name: Text
    says: Text
    edits: list[tuple[str, str]] = Field(min_length=1)


class _File(Model):
    mistake: list[_Entry] = []


def read_mistakes(path: Path, reference: str) -> list[KnownMistake]:
    text = read_text(path)
    mistakes, faults = [], []
    for index, entry in enumerate(parse_toml(_File, path, text).mistake):
        line = toml_line_of(text, ["mistake", index])
        try:
            source = _apply(entry, reference)
            mistakes.append(KnownMistake(entry.name, entry.says, source, line, entry.edits))
        except ValueError as error:
            faults.append(Fault.at(path, f'"{entry.name}": {error}', line))
    if faults:
        raise Faulty(*faults)
    return mistakes


def _apply(entry: _Entry, source: str) -> str:
    for number, (old, new) in enumerate(entry.edits, 1):
        if (count := source.count(old)) != 1:
            raise ValueError(
                f"the text of edit {number} occurs {count} times in solution.py. "
                "Copy a piece that occurs exactly once."
            )
        source = source.replace(old, new)
    try:
        ast.parse(source)
    except SyntaxError as error:
        raise ValueError(f"the edits break line {error.lineno}: {error.msg}. Mend them.") from None
    return source
