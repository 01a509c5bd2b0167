"""Reads a problem's Python files without running them."""

import ast
from pathlib import Path
from typing import NamedTuple

from judge.errors import UserError
from judge.formats.fault import Fault, Faulty
from judge.source import read_source


class PythonFile(NamedTuple):
    source: str
    tree: ast.Module


def read_python(path: Path) -> PythonFile:
    if not path.is_file():
        raise Faulty(Fault.at(path, "This file is missing. Every problem needs it."))
    try:
        source = read_source(path)
        return PythonFile(source, ast.parse(source))
    except SyntaxError as error:
        raise Faulty(Fault.at(path, f"Fix this syntax error: {error.msg}.", error.lineno)) from None
    except (UserError, ValueError) as error:
        raise Faulty(Fault.at(path, str(error).replace(str(path), "this file"))) from None
