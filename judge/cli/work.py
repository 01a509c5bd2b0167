"""The commands about one's stored work."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from judge.cli.messages import suggest
from judge.cli.options import AsJson, ProblemName, Server, Token, with_client
from judge.cli.solution_file import append_code
from judge.client.base import Client
from judge.client.choose import open_client
from judge.errors import UserError
from judge.terminal.console import open_console, say
from judge.terminal.overview import progress_page
from judge.terminal.statement import print_code


@with_client
def progress(client: Client, as_json: AsJson = False) -> None:
    made = client.progress()
    if as_json:
        print(made.model_dump_json(indent=2, ensure_ascii=True))
        return
    open_console().print(progress_page(made))
    for suggestion in made.up_next[:1]:
        suggest(client, "Next", "show", suggestion.problem)


@with_client
def accepted(
    name: ProblemName,
    append_to: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Add it to the end of this file, to build on it."),
    ] = None,
    *,
    client: Client,
) -> None:
    problem = client.find(name)
    code = client.accepted_code(problem)
    if code is None:
        raise UserError(f"You have no accepted code for {problem.slug} yet.")
    if append_to:
        joined = append_code(append_to, code, problem.function)
        say(f"Added your {problem.function} to {append_to}.{joined.notice}")
    else:
        print_code(code)


def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file. By default, standard output."),
    ] = None,
    server: Server = None,
    token: Token = None,
) -> None:
    try:
        with open_client(None, server, token) as client:
            if file is None:
                sys.stdout.buffer.writelines(client.export_work())
                return
            _write_new_file(file, client.export_work())
    except BrokenPipeError:
        raise
    except FileExistsError:
        raise UserError(f"{file} exists and was left as it is. Name a new file.") from None
    except OSError as error:
        raise UserError(f"Can't write {file or 'the export'}: {error.strerror}.") from None
    say(f"Wrote {file}.")


def _write_new_file(file: Path, pieces: Iterable[bytes]) -> None:
    """The file appears whole or not at all."""
    if os.path.lexists(file):
        raise FileExistsError
    with tempfile.TemporaryDirectory(prefix=".mljudge-", dir=file.parent) as folder:
        with (unfinished := Path(folder, "export")).open("wb") as archive:
            archive.writelines(pieces)
            archive.flush()
            os.fsync(archive.fileno())
        # Claims the name, which may have been taken meanwhile. Not every disk has hard links.
        file.touch(exist_ok=False)
        unfinished.replace(file)


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An export, from here or a site.")],
    server: Server = None,
    token: Token = None,
) -> None:
    try:
        with _open_seekable(file) as archive, open_client(None, server, token) as client:
            added = client.import_work(archive)
    except OSError as error:
        raise UserError(f"Can't read {file}: {error.strerror}.") from None
    say(f"Imported. New submissions: {added.submissions}. New drafts: {added.drafts}.")
    for note in added.notes:
        say(note)


@contextmanager
def _open_seekable(file: Path) -> Iterator[BinaryIO]:
    """An import reads its file twice, so a pipe is copied."""
    with file.open("rb") as given:
        if given.seekable():
            yield given
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(given, copy)
            yield copy
