"""`mljudge new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from judge.paths import bundled_problems
from judge.verify.scaffold import scaffold


def new(
    slug: Annotated[str, typer.Argument(help="The problem's name, such as k-fold-splits.")],
    pack: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder of problems to add it to.")
    ] = Path("problems"),
) -> None:
    target = bundled_problems() if pack == Path("builtin") else pack
    folder = scaffold(target, slug)
    option = "" if target.resolve() == bundled_problems() else f" --pack {shlex.quote(str(pack))}"
    print(f"Wrote {folder}. It is a working problem: edit its files into yours.")
    print(f"  See it:    mljudge serve{option}")
    print(f"  Prove it:  mljudge verify {slug}{option} --update")
