"""A long job holds up no ordinary verdict."""

from contextlib import ExitStack

import pytest

from judge.catalog.catalog import Catalog
from judge.queue.postgres import PostgresQueue
from judge.queue.shares import LONG_WAITING, ShareUsedUp
from judge.queue.submit import Queue
from tests.databases import running_worker
from tests.labs import support as labs
from tests.sandboxes import HeldLabs
from tests.support import RIGHT


def test_labs_that_fill_their_judges_and_their_room_leave_the_others(
    store, each_database, pack, sandbox
):
    labs.write_lab(pack)
    catalog, held = Catalog([str(pack)]), HeldLabs(sandbox)
    with ExitStack() as stack:
        if each_database == "postgres":
            stack.enter_context(running_worker(store, catalog, held, judges=1))
            queue = stack.enter_context(PostgresQueue(store, catalog, sandbox))
        else:
            queue = stack.enter_context(Queue(store, catalog, held, judges=1))
        stack.enter_context(held)
        owners = ["ann"] * LONG_WAITING.each + [f"account-{number}" for number in range(12)]
        long = [queue.hand_in(owner, "beans", labs.RIGHT, "submit").result for owner in owners]
        assert held.reached.wait(60)
        with pytest.raises(ShareUsedUp):
            queue.hand_in("ann", "beans", labs.RIGHT, "submit")

        for owner in ("ann", "bob"):
            assert queue.hand_in(owner, "double", RIGHT, "submit").result.result(60).passed == 5
        assert not any(each.done() for each in long)
        held.gate.set()
        assert {each.result(60).score for each in long} == {1}
