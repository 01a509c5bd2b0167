"""The commands that choose a problem and begin it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import AsJson, Packs, ProblemName, Server, Token

_LISTED = ("number", "slug", "title", "function", "track", "category", "difficulty", "tags", "pack")


def list_problems(
    packs: Packs = None, server: Server = None, token: Token = None, as_json: AsJson = False
) -> None:
    """List the problems, with those that you solved marked."""
    from judge.cli.messages import suggest
    from judge.client.choose import open_client
    from judge.progress.overview import status_of, suggestions
    from judge.terminal.console import open_console, plain, say
    from judge.terminal.overview import problem_tables

    with open_client(packs, server, token) as client:
        catalog = client.catalog
        problems, standings = catalog.summaries(), client.standings()
    if as_json:
        rows = [
            {field: getattr(problem, field) for field in _LISTED}
            | {"status": status_of(problem, standings)}
            for problem in problems
        ]
        print(json.dumps(rows, indent=2))
    else:
        open_console().print(problem_tables(problems, standings) if problems else "No problems.")
        for suggestion in suggestions(problems, standings, limit=1):
            suggest("Next", ["show", catalog.address(suggestion.problem)], client.options)
    for fault in catalog.faults():
        say(plain("Warning: ", "yellow"), str(fault), stderr=True)


def show(
    name: ProblemName, packs: Packs = None, server: Server = None, token: Token = None
) -> None:
    """Print a problem's statement and examples."""
    from judge.cli.messages import suggest
    from judge.client.choose import open_client
    from judge.progress.overview import prerequisites
    from judge.terminal.console import plain, say
    from judge.terminal.statement import print_statement

    with open_client(packs, server, token) as client:
        problem = client.read(name)
        print_statement(problem, prerequisites(client.catalog.summaries(), problem))
        if note := client.rejudged_note(problem):
            say(plain(note, "yellow"))
        suggest("Begin", ["start", client.catalog.address(problem)], client.options)


def start(
    name: ProblemName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, named after the problem.")
    ] = None,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
) -> None:
    """Write the starter file. It never overwrites one."""
    from judge.cli.messages import suggest
    from judge.cli.solution_file import default_path, write_starter
    from judge.client.choose import open_client
    from judge.progress.overview import prerequisites
    from judge.terminal.console import say

    with open_client(packs, server, token) as client:
        problem = client.catalog.find(name)
        default = default_path(problem.slug)
        path = file / default if file and file.is_dir() else file or default
        write_starter(path, problem)
        say(f"Wrote {path} for {problem.number}. {problem.title}")
        for earlier in prerequisites(client.catalog.summaries(), problem):
            if client.accepted_code(earlier):
                words = ["accepted", client.catalog.address(earlier), "--append-to", str(path)]
                suggest(f"Reuse your {earlier.function}", words, client.options)
        suggest("Judge each save", ["watch", path], client.options)
