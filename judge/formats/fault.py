"""A slip in a problem's files, told to its author."""

from pathlib import Path
from typing import NamedTuple


class Fault(NamedTuple):
    file: str
    """The pack's folder, the problem's and the file's name: safe to show to a learner."""
    line: int | None
    message: str

    @classmethod
    def at(cls, path: Path, message: str, line: int | None = None) -> "Fault":
        depth = 2 if path.is_dir() else 3
        return cls("/".join(path.parts[-depth:]), line, message)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}"


class Faulty(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = list(faults)
