"""Arguments and options that several commands share."""

from collections.abc import Callable
from glob import escape, iglob
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from judge.catalog.catalog import Catalog
from judge.client.choose import chosen_server, open_client
from judge.client.solution import SUFFIXES
from judge.errors import UserError


def complete_problem(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    packs = ctx.params.get("packs") or ()
    try:
        if chosen_server(packs, ctx.params.get("server")) is not None:
            return []  # A key press must not wait for a site, nor hand its text to the shell.
        catalog = Catalog(packs)
    except UserError:
        return []
    # A title reaches the shell inside generated code, so only the number describes a problem.
    return [
        (address, f"problem {problem.number}")
        for problem in catalog.summaries()
        if (address := catalog.address(problem)).startswith(incomplete)
    ]


def complete_file(incomplete: str) -> list[str]:
    paths = sorted(iglob(escape(incomplete) + "*"))  # noqa: PTH207 (keeps the text as typed)
    return [
        p + "/" if Path(p).is_dir() else p
        for p in paths
        if Path(p).is_dir() or p.endswith(SUFFIXES)
    ]


def _complete_problem_or_file(ctx: typer.Context, incomplete: str) -> list[str | tuple[str, str]]:
    return [*complete_problem(ctx, incomplete), *complete_file(incomplete)]


ProblemName = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM", help="A number, slug or function name.", autocompletion=complete_problem
    ),
]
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
        metavar="FILE", help="Your .py or .ipynb, after a problem.", autocompletion=complete_file
    ),
]
Packs = Annotated[
    list[str] | None,
    typer.Option(
        "--pack",
        metavar="DIR",
        help="Use this folder's problems. It may repeat; 'builtin' adds the bundled ones back.",
    ),
]
Server = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Work on this site. By default, MLJUDGE_SERVER if it is set.",
    ),
]
Token = Annotated[
    str | None,
    typer.Option(
        "--token",
        metavar="TOKEN",
        help="Your API token for the site. Prefer MLJUDGE_TOKEN, which other users can't see.",
    ),
]
MetricsPort = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Serve Prometheus metrics on this port.")
]
MetricsHost = Annotated[str, typer.Option(help="The address that the metrics listen on.")]
Explains = Annotated[
    bool,
    typer.Option("--explain/--no-explain", help="Follow a failed verdict with its first lead."),
]
LibraryName = Annotated[
    str | None,
    typer.Option(metavar="numpy|torch", help="By default numpy, if the problem takes that."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def with_client(command: Callable[..., int | None]) -> Callable[..., None]:
    """Turns a command's `client` into the options that choose one. It may return an exit status."""

    def call(
        ctx: typer.Context,
        packs: Packs = None,
        server: Server = None,
        token: Token = None,
        **others: Any,
    ) -> None:
        # The entry point has started the sandbox already, if it could tell that one is needed.
        with open_client(packs, server, token, sandbox=ctx.obj) as client:
            raise typer.Exit(command(client=client, **others) or 0)

    shared = list(signature(call).parameters.values())[:-1]
    vars(call)["__signature__"] = Signature(
        [
            each.replace(kind=Parameter.KEYWORD_ONLY)
            for own in signature(command).parameters.values()
            for each in (shared if own.name == "client" else [own])
        ]
    )
    return call
