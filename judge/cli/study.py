"""The commands that teach."""

from typing import Annotated

import typer

from judge.cli.options import Packs, ProblemName
from judge.errors import UserError


def hint(name: ProblemName, packs: Packs = None) -> None:
    """Open one more hint."""
    from judge.catalog import Catalog
    from judge.cli.messages import suggest
    from judge.display.prose import prose
    from judge.display.terminal import open_console, plain, say
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    catalog = Catalog(packs or ())
    problem = catalog.find(name)
    if not (hints := problem.hints):
        say(f"{problem.title} has no hints.")
        return
    with Store() as store:
        opened = min(store.help.get(LOCAL_OWNER, problem.key).hints + 1, len(hints))
        store.help.open_hints(LOCAL_OWNER, problem.key, opened)
    for number, text in enumerate(hints[:opened], 1):
        say(plain(f"Hint {number} of {len(hints)}", "bold yellow"))
        open_console().print(prose(text))
        say()
    if opened < len(hints):
        suggest("Another hint", ["hint", catalog.address(problem)], packs or ())
    elif problem.lesson:
        suggest("Read the lesson", ["lesson", catalog.address(problem)], packs or ())


def lesson(
    name: ProblemName,
    answers: Annotated[bool, typer.Option("--answers", help="Unfold the answers too.")] = False,
    packs: Packs = None,
) -> None:
    """Read the intuition, the derivation and the pitfalls."""
    from judge.catalog import Catalog
    from judge.display.prose import prose
    from judge.display.terminal import open_console, plain, say

    problem = Catalog(packs or ()).find(name)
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
) -> None:
    """Print the reference solution."""
    from judge.catalog import Catalog
    from judge.display.statement import print_code
    from judge.references import References
    from judge.store.owners import LOCAL_OWNER
    from judge.store.store import Store

    catalog = Catalog(packs or ())
    problem = catalog.find(name)
    with Store() as store:
        references = References(store, catalog, hosted=False)
        if references.access(LOCAL_OWNER, problem) != "open" and not show_me:
            raise UserError(
                "The reference opens once you have solved the problem. "
                "To see it now, add --show-me: that is recorded, and blocks nothing."
            )
        print_code(references.reveal(LOCAL_OWNER, problem))
