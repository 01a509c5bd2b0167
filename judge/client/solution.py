"""The code that a learner hands in as a file: Python, or a notebook."""

# ruff: noqa: PLC0415 (a Submit of a .py file never loads judge.ipynb)

import re
from pathlib import Path
from typing import NamedTuple, TypeVar

from judge.models.public import PublicProblem
from judge.models.result import Result
from judge.source import check_source, read_source

AnyResult = TypeVar("AnyResult", bound=Result)

SUFFIXES = (".py", ".ipynb")
_DEFINITION = re.compile(r"^(?:def|class) (\w+)", re.MULTILINE)


class Solution(NamedTuple):
    code: str
    is_from_notebook: bool = False
    """Or from live functions. Either way, it has marks that say where each line came from."""

    def placed(self, result: AnyResult) -> AnyResult:
        """The result for `code`, pointing at the places that the learner sees."""
        if not self.is_from_notebook:
            return result
        from judge.ipynb.places import in_cells

        return in_cells(result, self.code)


def is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"


def entry_points_of(problem: PublicProblem) -> list[str]:
    """The main one comes first."""
    return list(dict.fromkeys([problem.function, *_DEFINITION.findall(problem.starter)]))


def read_solution(path: Path, problem: PublicProblem | None) -> Solution:
    """A broken problem is None: nothing then tells which of a notebook's definitions it needs."""
    if not is_notebook(path):
        return Solution(read_source(path))
    from judge.ipynb.cells import read_cells
    from judge.ipynb.needed import needed
    from judge.ipynb.places import code_of

    cells = read_cells(path)
    code = code_of(needed(cells, entry_points_of(problem) if problem else None), cells)
    check_source(code)
    return Solution(code, is_from_notebook=True)


def read_outline(path: Path) -> str:
    """Enough of the code to tell which problem it solves."""
    if not is_notebook(path):
        return read_source(path)
    from judge.ipynb.cells import read_cells
    from judge.ipynb.needed import outline

    return outline(read_cells(path))
