"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from judge.errors import UserError


def complete_problem(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    from judge.catalog import Catalog

    try:
        catalog = Catalog(ctx.params.get("packs") or ())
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
MetricsPort = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Serve Prometheus metrics on this port.")
]
MetricsHost = Annotated[str, typer.Option(help="The address that the metrics listen on.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
