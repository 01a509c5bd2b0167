"""The commands of a site on PostgreSQL."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import MetricsHost, MetricsPort, Packs
from judge.errors import UserError
from judge.queue import telemetry
from judge.queue.shares import DEFAULT_JUDGES
from judge.store.copy import copy_site
from judge.store.sqlite import SqliteDatabase
from judge.store.store import default_file, open_postgres


def worker(
    judges: Annotated[
        int | None, typer.Option(min=1, help="How many at once. By default the cores, at least 4.")
    ] = None,
    packs: Packs = None,
    metrics_port: MetricsPort = None,
    metrics_host: MetricsHost = "127.0.0.1",
) -> None:
    open_postgres().close()  # It names a missing address or extra, which the next import can't.
    from judge.queue.worker import run_worker  # noqa: PLC0415

    telemetry.start_logging()
    with telemetry.serving_metrics(metrics_host, metrics_port):
        run_worker(packs or [], judges or DEFAULT_JUDGES)


def copy_to_postgres(
    file: Annotated[
        Path | None, typer.Argument(help="By default, mljudge.db in the data folder.")
    ] = None,
) -> None:
    file = file or default_file()
    if not file.is_file():
        raise UserError(f"There is no file {file} to copy.")
    with closing(open_postgres()) as target, closing(SqliteDatabase(file)) as source:
        counts = copy_site(source, target)
    for table, count in counts.items():
        print(f"{table:<24}{count:>12,}")
    print(f"Copied into {target.name}. {file} is no longer needed.")
