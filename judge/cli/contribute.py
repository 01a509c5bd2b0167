"""The contributor's commands: `new` and `verify`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.errors import UserError
from judge.paths import bundled_problems


def new(
    slug: Annotated[str, typer.Argument(help="The problem's name, such as k-fold-splits.")],
    pack: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder of problems to add it to.")
    ] = Path("problems"),
) -> None:
    """Write a small complete problem, ready to edit."""
    from judge.verify.scaffold import scaffold

    target = bundled_problems() if pack == Path("builtin") else pack
    folder = scaffold(target, slug)
    option = "" if target.resolve() == bundled_problems() else f" --pack {pack}"
    print(f"Wrote {folder}. It is a working problem: edit its files into yours.")
    print(f"  See it:    mljudge serve{option}")
    print(f"  Prove it:  mljudge verify {slug}{option} --update")


def verify(
    problems: Annotated[
        list[str] | None, typer.Argument(metavar="[P]...", help="All of them, if none is named.")
    ] = None,
    pack: Annotated[
        list[str] | None, typer.Option(metavar="DIR", help="A folder of problems. May repeat.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Write expected values and feedback.json.")
    ] = False,
    mutants: Annotated[bool, typer.Option(help="Try the cases against mutants.")] = True,
    survivors: Annotated[
        bool, typer.Option("--survivors", help="List the mutants that no input exposed.")
    ] = False,
) -> None:
    """Prove problems right. Exits with 1 if there is any finding."""
    from judge.catalog.catalog import Catalog
    from judge.cli.reports import print_reports

    try:
        from judge.verify.batch import prove_all
        from judge.verify.prove import Options
    except ModuleNotFoundError as error:
        fix = "In a clone, run: pip install -e '.[dev]'"
        raise UserError(f"verify needs the dev extra, which has {error.name}. {fix}") from None

    catalog = Catalog(pack or [])
    if not (folders := catalog.folders(problems or [])):
        raise UserError("There are no problem folders to verify. `mljudge new SLUG` writes one.")
    reports = prove_all(catalog, folders, Options(update, mutants))
    if not print_reports(reports, len(folders), whole=not problems, survivors=survivors):
        raise typer.Exit(1)
