"""The commands that teach."""

from typing import Annotated

import typer

from judge.cli.options import Packs, ProblemName, Server, Token
from judge.errors import UserError


def hint(
    name: ProblemName, packs: Packs = None, server: Server = None, token: Token = None
) -> None:
    """Open one more hint."""
    from judge.cli.messages import suggest
    from judge.client.choose import open_client
    from judge.terminal.console import open_console, plain, say
    from judge.terminal.prose import prose

    with open_client(packs, server, token) as client:
        problem = client.catalog.find(name)
        if not (count := client.help_on_offer(problem).hints):
            say(f"{problem.title} has no hints.")
            return
        opened = client.open_hint(problem)
    for number, text in enumerate(opened, 1):
        say(plain(f"Hint {number} of {count}", "bold yellow"))
        open_console().print(prose(text))
        say()
    if len(opened) < count:
        suggest("Another hint", ["hint", client.catalog.address(problem)], client.options)
    elif problem.lesson:
        suggest("Read the lesson", ["lesson", client.catalog.address(problem)], client.options)


def lesson(
    name: ProblemName,
    answers: Annotated[bool, typer.Option("--answers", help="Unfold the answers too.")] = False,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
) -> None:
    """Read the intuition, the derivation and the pitfalls."""
    from judge.client.choose import open_client
    from judge.terminal.console import open_console, plain, say
    from judge.terminal.prose import prose

    with open_client(packs, server, token) as client:
        problem = client.catalog.find(name)
    if not problem.lesson:
        say(f"{problem.title} has no lesson.")
        return
    say(plain(f"{problem.number}. {problem.title}\n", "bold"))
    open_console().print(prose(problem.lesson, answers=answers))


def reference(
    name: ProblemName,
    show_me: Annotated[
        bool, typer.Option("--show-me", help="See it before you have solved the problem.")
    ] = False,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
) -> None:
    """Print the reference solution."""
    from judge.client.choose import open_client
    from judge.terminal.statement import print_code

    with open_client(packs, server, token) as client:
        code = client.reference(client.catalog.find(name), show_me=show_me)
    if code is None:
        raise UserError(
            "The reference opens once you have solved the problem. "
            "To see it now, add --show-me: that is recorded, and blocks nothing."
        )
    print_code(code)
