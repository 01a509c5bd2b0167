"""The commands that print what a problem has to read."""

from typing import Annotated

import typer

from judge.cli.messages import suggest
from judge.cli.options import LibraryName, ProblemName, with_client
from judge.client.base import Client
from judge.errors import UserError
from judge.progress.order import prerequisites
from judge.terminal.console import open_console, plain, say
from judge.terminal.prose import prose
from judge.terminal.statement import print_code, print_statement


@with_client
def show(name: ProblemName, library: LibraryName = None, *, client: Client) -> None:
    problem = client.read(name).in_library(library)
    earlier = prerequisites(client.catalog.summaries(), problem)
    print_statement(problem, earlier, client.files(problem))
    if problem.rejudged_note:
        say(plain(problem.rejudged_note, "yellow"))
    suggest(client, "Begin", "start", problem, *(["--library", library] if library else []))
    if problem.lab:
        suggest(client, "Get the training rows", "data", problem)
    if (problem.dtypes or problem.lab) and problem.starters and not library:
        suggest(client, "Or in PyTorch", "start", problem, "--library", "torch")


@with_client
def hint(name: ProblemName, client: Client) -> None:
    problem = client.read(name)
    if not (count := problem.hint_count):
        say(problem.lack_of("hints"))
        return
    opened = client.open_hint(problem)
    for number, text in enumerate(opened, 1):
        say(plain(f"Hint {number} of {count}", "bold yellow"))
        open_console().print(prose(text, client.files(problem)))
        say()
    if len(opened) < count:
        suggest(client, "Another hint", "hint", problem)
    elif problem.lesson:
        suggest(client, "Read the lesson", "lesson", problem)


@with_client
def lesson(
    name: ProblemName,
    answers: Annotated[bool, typer.Option("--answers", help="Unfold the answers too.")] = False,
    *,
    client: Client,
) -> None:
    problem = client.read(name)
    if not problem.lesson:
        say(problem.lack_of("lesson"))
        return
    say(plain(f"{problem.number}. {problem.title}\n", "bold"))
    open_console().print(prose(problem.lesson, client.files(problem), answers=answers))


@with_client
def reference(
    name: ProblemName,
    show_me: Annotated[
        bool, typer.Option("--show-me", help="See it before you have solved the problem.")
    ] = False,
    library: LibraryName = None,
    *,
    client: Client,
) -> None:
    problem = client.find(name)
    code = client.reference(problem, problem.library_named(library), show_me=show_me)
    if code is None:
        raise UserError(
            "The reference opens once you have solved the problem. "
            "To see it now, add --show-me: that is recorded, and blocks nothing."
        )
    print_code(code)
