"""`mljudge data`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import ProblemName, with_client
from judge.cli.solution_file import default_path
from judge.client.base import Client
from judge.client.training_file import training_csv
from judge.errors import UserError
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
    rows, default = client.training_data(problem), default_path(problem.slug).with_suffix(".csv")
    path = file / default if file and file.is_dir() else file or default
    try:
        with path.open("xb") as opened:
            opened.write(training_csv(rows))
    except FileExistsError:
        raise UserError(f"{path} exists and was left as it is. Name a new file.") from None
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}.") from None
    say(f"Wrote {path}, with the {len(rows.X):,} training rows of {problem.title}")
