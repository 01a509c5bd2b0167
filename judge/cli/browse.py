"""The commands that choose a problem and begin it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.messages import suggest, suggest_next
from judge.cli.new_file import chosen_path
from judge.cli.options import AsJson, LibraryName, ProblemName, with_client
from judge.cli.writing import write_starter
from judge.client.base import Client
from judge.progress.order import prerequisites
from judge.terminal.console import open_console, plain, say
from judge.terminal.overview import problem_tables

_LISTED = ("number", "slug", "title", "function", "track", "category", "difficulty", "tags", "pack")


@with_client
def list_problems(client: Client, as_json: AsJson = False) -> None:
    problems, statuses = client.catalog.summaries(), client.statuses()
    loop_free = client.loop_free()
    if as_json:
        rows = [
            {field: getattr(problem, field) for field in _LISTED}
            | {"status": statuses[problem.key], "loop_free": problem.key in loop_free}
            for problem in problems
        ]
        print(json.dumps(rows, indent=2))
    else:
        tables = problem_tables(problems, statuses, loop_free)
        open_console().print(tables if problems else "No problems.")
        suggest_next(client, client.progress())
    for fault in client.catalog.faults():
        say(plain("Warning: ", "yellow"), str(fault), stderr=True)


@with_client
def start(
    name: ProblemName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, named after the problem.")
    ] = None,
    library: LibraryName = None,
    *,
    client: Client,
) -> None:
    problem = client.find(name).in_library(library)
    path = chosen_path(file, problem.slug)
    write_starter(path, problem)
    say(f"Wrote {path} for {problem.number}. {problem.title}")
    for earlier in prerequisites(client.catalog.summaries(), problem):
        if client.accepted_code(earlier):
            purpose = f"Reuse your {earlier.function}"
            suggest(client, purpose, "accepted", earlier, "--append-to", path)
    suggest(client, "Judge each save", "watch", path)
