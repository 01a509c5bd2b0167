"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from judge.errors import UserError


def complete_problem(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    from judge.catalog.catalog import Catalog
    from judge.client.choose import chosen_server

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


ProblemName = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM", help="A number, slug or function name.", autocompletion=complete_problem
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
        "--server",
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
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
