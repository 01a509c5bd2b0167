"""The commands that choose a problem and begin it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import AsJson, Packs, ProblemName
from judge.errors import UserError

_LISTED = ("number", "slug", "title", "function", "track", "category", "difficulty", "tags", "pack")


def list_problems(packs: Packs = None, as_json: AsJson = False) -> None:
    """List the problems, with those that you solved marked."""
    from judge.catalog import Catalog
    from judge.cli.messages import suggest
    from judge.display.overview import problem_tables
    from judge.display.terminal import open_console, plain, say
    from judge.progress import status_of, suggestions
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    catalog = Catalog(packs or ())
    problems = catalog.summaries()
    with Store() as store:
        standings = store.submissions.standings(LOCAL_OWNER)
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
            suggest("Next", ["show", catalog.address(suggestion.problem)], packs or ())
    for fault in catalog.faults():
        say(plain("Warning: ", "yellow"), str(fault), stderr=True)


def show(name: ProblemName, packs: Packs = None) -> None:
    """Print a problem's statement and examples."""
    from judge.catalog import Catalog
    from judge.cli.messages import suggest
    from judge.display.statement import print_statement
    from judge.progress import prerequisites

    catalog = Catalog(packs or ())
    problem = catalog.find(name)
    print_statement(problem, prerequisites(catalog.summaries(), problem))
    suggest("Begin", ["start", catalog.address(problem)], packs or ())


def start(
    name: ProblemName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, named after the problem.")
    ] = None,
    packs: Packs = None,
) -> None:
    """Write the starter file. It never overwrites one."""
    from judge.catalog import Catalog
    from judge.cli.messages import suggest
    from judge.cli.solution_file import default_path, header
    from judge.display.terminal import say
    from judge.progress import prerequisites
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    catalog = Catalog(packs or ())
    problem = catalog.find(name)
    path = file / default_path(problem) if file and file.is_dir() else file or default_path(problem)
    try:
        with path.open("x", encoding="utf-8") as starter:
            starter.write(f"{header(problem)}\n{problem.starter}")
    except FileExistsError:
        raise UserError(
            f"{path} exists and was left as it is. Edit it, or name a new file."
        ) from None
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}.") from None

    say(f"Wrote {path} for {problem.number}. {problem.title}")
    with Store() as store:
        for earlier in prerequisites(catalog.summaries(), problem):
            if store.submissions.accepted_code(LOCAL_OWNER, earlier.key):
                words = ["accepted", catalog.address(earlier), "--append-to", str(path)]
                suggest(f"Reuse your {earlier.function}", words, packs or ())
    suggest("Judge each save", ["watch", path], packs or ())
