"""Proves many problems, one to a core."""

import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache
from pathlib import Path

from judge.catalog.catalog import Catalog
from judge.catalog.pack import Pack
from judge.sandbox.base import Sandbox
from judge.sandbox.start import start_sandbox
from judge.verify.prove import Options, prove
from judge.verify.report import VerifyReport


def prove_all(
    catalog: Catalog, folders: list[tuple[Pack, Path]], options: Options
) -> Iterator[VerifyReport]:
    """Reports in the order in which they finish."""
    workers = max(1, min(len(folders), os.cpu_count() or 1))
    context = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(workers, context, initializer=_use_one_thread)
    try:
        futures = {executor.submit(_prove, pack, path, options): pack for pack, path in folders}
        for future in as_completed(futures):
            report = future.result()
            report.findings += catalog.clashes(futures[future], report.folder.name)
            yield report
    finally:
        executor.shutdown(cancel_futures=True)


def _use_one_thread() -> None:
    # Oracles work on tiny arrays, where a library's threads only fight the other workers.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")


@cache
def _workers_sandbox() -> Sandbox:
    """It ends by itself when the worker does."""
    return start_sandbox()


def _prove(pack: Pack, folder: Path, options: Options) -> VerifyReport:
    return prove(_workers_sandbox(), pack, folder, options)
