"""The real commands, with each kind of process killed once. `make load` does this at length."""

import json

from tests.hosting import faults
from tests.hosting.postgres import Postgres
from tests.hosting.site import Site


def test_every_submission_gets_its_one_verdict_whatever_is_killed(
    postgres, data_dir, shared_caches
):
    # The fixture only stands for PostgreSQL being here: the shared server must not be killed.
    with Postgres(durable=False) as own, Site(data_dir, own.url) as site:
        receipts = faults.submit_through(site, faults.kills_of(site, own), count=40, learners=4)
        assert faults.audit(site, receipts) == {"right": 40}
        site.wait_until_healthy()

    lines = [json.loads(line) for line in (data_dir / "worker-0.log").read_text().splitlines()]
    assert {"submission", "verdict", "seconds"} <= next(e for e in lines if "verdict" in e).keys()
