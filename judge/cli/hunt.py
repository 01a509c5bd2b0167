"""`mljudge hunt`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.messages import suggest
from judge.cli.new_file import chosen_path
from judge.cli.options import ProblemName, with_client
from judge.cli.writing import check_starter_path, write_starter
from judge.client.base import Client
from judge.models.hunt import MOST_BUGS
from judge.terminal.console import plain, say


@with_client
def hunt(
    name: ProblemName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, named after the hunt.")
    ] = None,
    bugs: Annotated[
        int | None, typer.Option(metavar="N", help=f"From 1 to {MOST_BUGS}. By default, 1.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same code.")
    ] = None,
    *,
    client: Client,
) -> None:
    if file and not file.is_dir():
        # First, since to begin a hunt counts as seeing the reference.
        check_starter_path(file, f"{name} --hunt")
    begun = client.begin_hunt(name, bugs, seed)
    problem = client.find(begun.key)
    path = chosen_path(file, problem.slug)
    write_starter(path, problem)
    seeded = "" if begun.seed is None else f", from seed {begun.seed}"
    say(f"Wrote {path} for {problem.number}. {problem.title}{seeded}")
    say(problem.hunt_brief)
    if begun.opened_reference:
        say(plain(begun.REFERENCE_NOTE, "yellow"))
    suggest(client, "Read what it should do", "show", problem)
    suggest(client, "Judge each save", "watch", path)
    suggest(client, "Share this hunt", "hunt", problem)
