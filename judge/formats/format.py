"""What one layout of problem folder needs: a folder in, a `Problem` and every fault out."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from judge.formats.fault import Fault, Faulty
from judge.models.problem import Problem

T = TypeVar("T")


@dataclass
class Compiled:
    """A fault in a file that judging needs leaves no problem; one in the others spares it."""

    folder: Path
    pack: str
    updating: bool
    problem: Problem | None = None
    function: str | None = None
    faults: list[Fault] = field(default_factory=list)
    linked: list[str] = field(default_factory=list)
    """Every path that its Markdown links to, even in vain. The catalog watches these too."""

    def read(self, name: str, reader: Callable[[Path], T], *, optional: bool = False) -> T | None:
        """None where the file has a fault, which is noted."""
        path = self.folder / name
        if optional and not path.exists():
            return None
        try:
            return reader(path)
        except Faulty as faulty:
            self.faults += faulty.faults
            return None


class Format(ABC):
    """Every command loads these, so each imports its compiler only when the cache is stale."""

    name: str
    is_ours = False
    """Its authors can run `verify` and mend what it finds, such as a repeated number."""

    @abstractmethod
    def recognises(self, folder: Path) -> bool: ...

    @abstractmethod
    def compile(self, out: Compiled) -> None: ...

    def find_pack(self, path: Path) -> tuple[str, Path] | None:
        """The pack's name and its folder of problems, where `path` is not simply that folder."""
        return None


def split_folder_name(name: str) -> tuple[int, str] | None:
    """A problem's number and slug."""
    parts = re.fullmatch(r"([0-9]{1,9})[-_]([\w-]+)", name)
    return (int(parts[1]), parts[2]) if parts else None
