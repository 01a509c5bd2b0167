"""The commands that judge."""

from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape, iglob
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.options import AsJson, Packs, Server, Token, complete_problem

if TYPE_CHECKING:
    from judge.cli.workbench import Workbench


def _complete_file(incomplete: str) -> list[str]:
    paths = sorted(iglob(escape(incomplete) + "*"))  # noqa: PTH207 (keeps the text as typed)
    return [
        p + "/" if Path(p).is_dir() else p for p in paths if Path(p).is_dir() or p.endswith(".py")
    ]


def _complete_problem_or_file(ctx: typer.Context, incomplete: str) -> list[str | tuple[str, str]]:
    return [*complete_problem(ctx, incomplete), *_complete_file(incomplete)]


ProblemOrFile = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM|FILE",
        help="A number, slug or function name; or your file, if it tells its problem.",
        autocompletion=_complete_problem_or_file,
    ),
]
File = Annotated[
    str | None,
    typer.Argument(
        metavar="FILE", help="Your code, after a problem.", autocompletion=_complete_file
    ),
]


def run(
    ctx: typer.Context,
    first: ProblemOrFile,
    file: File = None,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
    as_json: AsJson = False,
) -> None:
    """Judge the examples only."""
    with _workbench(ctx, packs, server, token, as_json) as bench:
        raise typer.Exit(bench.judge(bench.locate(first, file), "run"))


def submit(
    ctx: typer.Context,
    first: ProblemOrFile,
    file: File = None,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
    as_json: AsJson = False,
) -> None:
    """Judge every case.

    Exits with 0 if accepted, 1 on any other verdict, and 2 on a wrong call or a fault of the judge.
    """
    with _workbench(ctx, packs, server, token, as_json) as bench:
        raise typer.Exit(bench.judge(bench.locate(first, file), "submit"))


def watch(
    ctx: typer.Context,
    first: ProblemOrFile,
    file: File = None,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
    as_json: AsJson = False,
) -> None:
    """Judge on each save: the examples, and once they pass, every case."""
    with _workbench(ctx, packs, server, token, as_json) as bench:
        from judge.cli.watching import judge_each_save

        judge_each_save(bench, bench.locate(first, file))


def try_own_input(
    ctx: typer.Context,
    first: ProblemOrFile,
    rest: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE VALUE",
            help="Your file, after a problem. Then Python values, in order or as name=value.",
            autocompletion=_complete_file,
        ),
    ] = None,
    packs: Packs = None,
    server: Server = None,
    token: Token = None,
    as_json: AsJson = False,
) -> None:
    """Call your function on your own input, beside the reference."""
    from judge.cli.solution_file import names_a_file

    words = rest or []
    with _workbench(ctx, packs, server, token, as_json) as bench:
        target = bench.locate(first, words.pop(0) if words and names_a_file(words[0]) else None)
        raise typer.Exit(bench.try_input(target, words))


@contextmanager
def _workbench(
    ctx: typer.Context,
    packs: list[str] | None,
    server: str | None,
    token: str | None,
    as_json: bool,
) -> Iterator["Workbench"]:
    from judge.cli.workbench import Workbench
    from judge.client.choose import open_client

    # The entry point has started the sandbox already, if it could tell that one is needed.
    with open_client(packs, server, token, sandbox=ctx.obj) as client:
        yield Workbench(client, as_json=as_json)
