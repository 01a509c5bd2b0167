"""`mljudge data`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.new_file import chosen_path, write_new_file
from judge.cli.options import ProblemName, with_client
from judge.client.base import Client
from judge.client.training_file import training_csv
from judge.terminal.console import say


@with_client
def data(
    name: ProblemName,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file. By default, named after the lab."),
    ] = None,
    *,
    client: Client,
) -> None:
    problem = client.find(name)
    rows, path = client.training_data(problem), chosen_path(file, problem.slug, ".csv")
    write_new_file(path, [training_csv(rows)])
    say(f"Wrote {path}, with the {len(rows.X):,} training rows of {problem.title}")
