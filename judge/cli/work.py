"""The commands about one's stored work."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from judge.cli.messages import suggest_next
from judge.cli.new_file import write_new_file
from judge.cli.options import AsJson, ProblemName, Server, Token, with_client
from judge.cli.writing import append_code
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
    suggest_next(client, made)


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
    with open_client(None, server, token) as client:
        if file:
            write_new_file(file, client.export_work())
            say(f"Wrote {file}.")
        else:
            sys.stdout.buffer.writelines(client.export_work())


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
