"""Reads a notebook's cells as plain Python, in which each line keeps its number."""

import json
import re
from pathlib import Path
from textwrap import dedent

from pydantic import BaseModel

from judge.errors import UserError
from judge.source import blank_out_text, edited, normalise, without_magics

Cells = dict[int, str]
"""The cells of Python, by their place among all the cells, counted from 1."""

_LARGEST_NOTEBOOK = 100 * 2**20
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|mljudge|writefile|file)")
# IPython also takes `np.exp?`, `files = !ls` and `pip install tqdm`.
_OTHER_COMMAND = re.compile(
    r"^(?=\?|[\w.]+\?+ *$|\w+ *= *[!%]|(?:pip|conda) install )", re.MULTILINE
)


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str]


class _Notebook(BaseModel):
    cells: list[_Cell]


def read_cells(path: Path) -> Cells:
    try:
        if path.stat().st_size > _LARGEST_NOTEBOOK:
            raise UserError(f"{path} is over {_LARGEST_NOTEBOOK // 2**20} MB. Clear its outputs.")
        notebook = _Notebook.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path} is not a Jupyter notebook. Save it again from Jupyter.") from None
    cells = {}
    for number, cell in enumerate(notebook.cells, 1):
        source = normalise("".join(cell.source))
        if cell.cell_type == "code" and not _OTHER_LANGUAGE.match(source):
            code = without_magics(dedent(source))
            cells[number] = edited(
                code, _OTHER_COMMAND.finditer(blank_out_text(code)), "# {}".format
            )
    return cells
