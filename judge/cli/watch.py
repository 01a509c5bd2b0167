"""Judges a file whenever it is saved."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import watchfiles

from judge.cli.messages import print_error
from judge.cli.options import AsJson, Explains, File, ProblemOrFile, with_client
from judge.cli.solution_file import SolutionFile
from judge.cli.solve import file_to_judge, judge_file
from judge.client.base import Client
from judge.client.solution import is_notebook
from judge.errors import UserError
from judge.terminal.console import open_console, plain, say

Version = tuple[int, int, int]


@with_client
def watch(
    first: ProblemOrFile,
    file: File = None,
    *,
    client: Client,
    explains: Explains = True,
    as_json: AsJson = False,
) -> None:
    """Runs until Ctrl-C. A wrong call ends it at the start, and later is only reported."""
    target = file_to_judge(client, first, file)

    def judge(code: str | None) -> str | None:
        """Gives the code back if it got a verdict."""
        judged_version = _version(target.path)

        @cache
        def is_same(version: Version | None) -> bool:
            if version in (judged_version, None):
                return True
            return code is not None and code == _notebooks_code(client, target)

        def wants_lead() -> bool:
            return explains and is_same(_version(target.path))

        if not as_json:
            open_console().clear()
        status = judge_file(client, target, "run", "submit", as_json=as_json, wants_lead=wants_lead)
        return None if status == 2 else code

    def announce() -> None:
        note = f"\n{time.strftime('%X')} Watching {target.path}. Ctrl-C stops."
        say(plain(note, "dim"), stderr=as_json)

    with suppress(KeyboardInterrupt):
        version = _version(target.path)
        judged = judge(_notebooks_code(client, target))
        announce()
        for _ in _saves(target.path, version):
            if (code := _notebooks_code(client, target)) and code == judged:
                continue
            try:
                judged = judge(code)
            except UserError as error:
                judged = None
                print_error(error)
            announce()


def _notebooks_code(client: Client, file: SolutionFile) -> str | None:
    """A notebook saves itself whenever an output changes, so only its code tells what is new."""
    with suppress(UserError):  # Judging it will say what is wrong.
        if is_notebook(file.path):
            return file.load(client)[1].code
    return None


def _saves(path: Path, seen: Version | None) -> Iterator[None]:
    """Watches the folder, because many editors save by renaming a new file over the old one.

    Events only prompt a look at the file. So does a timer, for disks that send no events.
    """
    for _ in watchfiles.watch(
        path.resolve().parent,
        watch_filter=None,
        recursive=False,
        debounce=300,
        step=20,
        rust_timeout=500,
        yield_on_timeout=True,
    ):
        if (current := _version(path)) not in (seen, None):
            seen = current
            yield


def _version(path: Path) -> Version | None:
    """None in the middle of a save, while the file is missing or still empty."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_ino, status.st_mtime_ns, status.st_size) if status.st_size else None
