"""`mljudge rejudge`."""

from typing import Annotated

import typer

from judge.cli.options import Packs


def rejudge(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PROBLEM]...", help="By default, all of them.")
    ] = None,
    packs: Packs = None,
    yes: Annotated[bool, typer.Option("--yes", help="Apply the changes without asking.")] = False,
) -> None:
    """Judge Submits again after a problem has changed. It shows what would change first."""
    from judge.catalog.catalog import Catalog
    from judge.cli.rejudging import rejudge_all

    rejudge_all(Catalog(packs or ()), names or [], yes=yes)
