"""Writes code for a learner: a starter in a new file, or an earlier solution into their own."""

import tokenize
from pathlib import Path

from judge.catalog.pack import BUILTIN
from judge.cli.new_file import check_new_file, write_new_file
from judge.cli.solution_file import HEADER
from judge.client.solution import is_notebook
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.progress.joining import Joined, join
from judge.source import read_source


def check_starter_path(path: Path, magic_words: str) -> None:
    if is_notebook(path):
        raise UserError(f"This writes Python files. In a notebook, run %mljudge {magic_words}.")
    check_new_file(path)


def write_starter(path: Path, problem: PublicProblem) -> None:
    check_starter_path(path, problem.slug)
    pack = "" if problem.pack == BUILTIN else f" (pack {problem.pack})"
    text = f"# mljudge: {problem.slug}{pack}\n\n{problem.starter}"
    write_new_file(path, [text.encode(errors="replace")])


def append_code(path: Path, code: str, function: str) -> Joined:
    """Add an earlier solution, which defines `function`, less its header."""
    if is_notebook(path):
        raise UserError(
            f"{path} is a notebook, and was left as it is. "
            "Leave out --append-to, and paste the code into a cell."
        )
    joined = join(read_source(path), HEADER.sub("", code), function, at_end=True)
    with tokenize.open(path) as file:
        file.readline()
        encoding = file.encoding
        newline = file.newlines if isinstance(file.newlines, str) else None
    try:
        # Not "w", which would empty the file before a full disk could refuse the write.
        with path.open("r+", encoding=encoding, errors="backslashreplace", newline=newline) as file:
            file.write(joined.code)
            file.truncate()
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}.") from None
    return joined
