"""`mljudge worker`: checks the sandbox, and judges until it is stopped."""

import asyncio
import gc
import signal

import uvloop

from judge.desks.queue.worker import Worker
from judge.errors import UserError
from judge.packs.catalog import Catalog
from judge.sandbox.selfcheck import find_breaches
from judge.sandbox.start import start_sandbox
from judge.store.store import Store


def run_worker(packs: list[str], judges: int) -> None:
    catalog = Catalog(packs)
    with start_sandbox() as sandbox, Store() as store:
        if breaches := find_breaches(sandbox, catalog.secret_files()):
            found = "".join(f"\n  {breach}" for breach in breaches)
            raise UserError(f"Refusing to judge, because code would not be confined:{found}")
        worker = Worker(store, catalog, sandbox, judges=judges)
        gc.freeze()
        uvloop.run(_until_signalled(worker))


async def _until_signalled(worker: Worker) -> None:
    for each in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(each, worker.stop)
    await worker.run()
