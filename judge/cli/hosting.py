"""The commands of a site on PostgreSQL."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from judge.errors import UserError


def copy_to_postgres(
    file: Annotated[
        Path | None, typer.Argument(help="By default, mljudge.db in the data folder.")
    ] = None,
) -> None:
    """Copy a SQLite site into the empty database at MLJUDGE_DATABASE_URL."""
    from judge.store.copy import copy_site
    from judge.store.sqlite import SqliteDatabase
    from judge.store.store import default_file, open_postgres

    file = file or default_file()
    if not file.is_file():
        raise UserError(f"There is no file {file} to copy.")
    with closing(open_postgres()) as target, closing(SqliteDatabase(file)) as source:
        counts = copy_site(source, target)
    for table, count in counts.items():
        print(f"{table:<24}{count:>12,}")
    print(f"Copied into {target.name}. {file} is no longer needed.")
