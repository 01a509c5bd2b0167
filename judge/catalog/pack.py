"""A pack is a folder of problem folders."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints

from judge.errors import UserError
from judge.formats import FORMATS
from judge.formats.fault import Faulty
from judge.formats.format import split_folder_name
from judge.model import Model
from judge.models.problem import should_be
from judge.paths import bundled_problems

BUILTIN = "builtin"
_REQUIRED_FILES = ("description.md", "solution.py")
_PackName = Annotated[
    str,
    StringConstraints(pattern=r"^[\w.-]+$"),
    should_be("letters, digits, dots, dashes and underscores, such as my-course"),
]


class _PackFile(Model):
    name: _PackName | None = None
    open_references: bool = False
    unlisted: bool = False


@dataclass(frozen=True)
class Pack:
    name: str
    path: Path
    open_references: bool
    unlisted: bool = False

    @property
    def bundled(self) -> bool:
        return self.name == BUILTIN

    def folder_names(self) -> list[str]:
        try:
            with os.scandir(self.path) as entries:
                return sorted(e.name for e in entries if e.name[0] not in "._" and e.is_dir())
        except FileNotFoundError:  # Removed while serving, as when switching branches.
            return []


def open_packs(choices: Sequence[str]) -> dict[str, Pack]:
    packs: dict[str, Pack] = {}
    for pack in map(_open_pack, choices or [BUILTIN]):
        if (other := packs.setdefault(pack.name, pack)) != pack:
            raise UserError(
                f"{other.path} and {pack.path} are both named {pack.name}. "
                'Give one a pack.toml with a line such as: name = "my-course"'
            )
    return packs


def bundled_slugs() -> set[str]:
    identities = map(split_folder_name, _open_pack(BUILTIN).folder_names())
    return {identity[1] for identity in identities if identity}


def _open_pack(choice: str) -> Pack:
    path = Path(choice).expanduser().resolve()
    if choice == BUILTIN or path == bundled_problems():
        return Pack(BUILTIN, bundled_problems(), open_references=True)
    if not path.is_dir():
        raise UserError(f"There is no folder {choice}. --pack takes a folder of problem folders.")
    if all((path / name).exists() for name in _REQUIRED_FILES):
        raise UserError(f"{choice} is one problem. Give --pack the folder above it: {path.parent}")
    settings = _read_pack_file(path / "pack.toml")
    found = filter(None, (each.find_pack(path) for each in FORMATS.values()))
    name, path = next(found, (path.name, path))
    if (name := settings.name or name) == BUILTIN:
        raise UserError(f"The name {BUILTIN} is taken. Give {choice} another in its pack.toml.")
    return Pack(name, path, settings.open_references, settings.unlisted)


def _read_pack_file(path: Path) -> _PackFile:
    if not path.exists():
        return _PackFile()
    # Start-up: this loads YAML, which a compiled problem does not need.
    from judge.formats.files import parse_toml, read_text  # noqa: PLC0415

    try:
        return parse_toml(_PackFile, path, read_text(path))
    except Faulty as faulty:
        raise UserError(str(faulty)) from None
