"""The commands about one's stored work."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import AsJson, Packs, ProblemName
from judge.errors import UserError


def progress(packs: Packs = None, as_json: AsJson = False) -> None:
    """Show what you solved, your streak, and what to try next."""
    from judge.catalog import Catalog
    from judge.cli.messages import suggest
    from judge.display.overview import progress_page
    from judge.display.terminal import open_console
    from judge.progress import progress_of
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    catalog = Catalog(packs or ())
    with Store() as store:
        made = progress_of(store, LOCAL_OWNER, catalog.summaries())
    if as_json:
        print(made.model_dump_json(indent=2, ensure_ascii=True))
        return
    open_console().print(progress_page(made))
    for suggestion in made.up_next[:1]:
        suggest("Next", ["show", catalog.address(suggestion.problem)], packs or ())


def accepted(
    name: ProblemName,
    append_to: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Add it to the end of this file, to build on it."),
    ] = None,
    packs: Packs = None,
) -> None:
    """Print your latest accepted code, from here or the browser."""
    from judge.catalog import Catalog
    from judge.cli.solution_file import append_code
    from judge.display.statement import print_code
    from judge.display.terminal import say
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    problem = Catalog(packs or ()).find(name)
    with Store() as store:
        code = store.submissions.accepted_code(LOCAL_OWNER, problem.key)
    if code is None:
        raise UserError(f"You have no accepted code for {problem.slug} yet.")
    if append_to:
        append_code(append_to, code)
        say(f"Added your {problem.function} to {append_to}.")
    else:
        print_code(code)


def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file. By default, standard output."),
    ] = None,
) -> None:
    """Save all your submissions, drafts and opened hints as JSON."""
    from judge.archive import export_work
    from judge.display.terminal import say
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    with Store() as store:
        data = export_work(store, LOCAL_OWNER)
    if file is None:
        sys.stdout.buffer.write(data)
        return
    try:
        with file.open("xb") as archive:
            archive.write(data)
    except FileExistsError:
        raise UserError(f"{file} exists and was left as it is. Name a new file.") from None
    except OSError as error:
        raise UserError(f"Can't write {file}: {error.strerror}.") from None
    say(f"Wrote {file}.")


def import_archive(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An export, from here or a site.")],
) -> None:
    """Add exported work to yours. Nothing that you have is replaced."""
    from judge.archive import MAX_ARCHIVE_BYTES, import_work
    from judge.display.terminal import say
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    try:
        with file.open("rb") as archive:
            data = archive.read(MAX_ARCHIVE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Can't read {file}: {error.strerror}.") from None
    with Store() as store:
        added = import_work(store, LOCAL_OWNER, data)
    say(f"Imported. New submissions: {added.submissions}. New drafts: {added.drafts}.")
    for key in added.drafts_kept:
        say(f"Your own draft of {key} was kept. The other one is still in {file}.")
