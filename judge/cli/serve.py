"""The one place where `judge` names `web`."""

from typing import Annotated

import typer

import web.serve
from judge.cli.options import MetricsHost, MetricsPort, Packs


def serve(
    host: Annotated[
        str, typer.Option(help="A public address hosts it, with accounts and guests.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that visitors use, behind a proxy."),
    ] = None,
    packs: Packs = None,
    metrics_port: MetricsPort = None,
    metrics_host: MetricsHost = "127.0.0.1",
) -> None:
    metrics = (metrics_host, metrics_port)
    web.serve.serve(host=host, port=port, packs=packs or [], public_url=public_url, metrics=metrics)
