"""`mljudge explain`, and the lead that follows a verdict, here and on a site."""

import signal
import subprocess
import threading

import pytest

from judge.store.assignments import AssignmentSettings
from tests.cli.command import COMMAND, RIGHT, WRONG, saved
from tests.cli.hosted import answer
from tests.web.campus import in_hours


@pytest.fixture
def held_explain(relay):
    """The site's first explain is asked for, and never answered."""
    asked, over = threading.Event(), threading.Event()

    def hold(_):
        asked.set()
        over.wait(30)
        over.set()

    relay.plan["explain"].append(hold)
    yield asked
    assert not over.is_set(), "The command waited for it."
    over.set()


def read_until(process, words):
    assert any(words in line for line in process.stdout)


def test_where_it_is_turned_off_nobody_asks(mljudge, site, relay):
    terms = AssignmentSettings("Week 1", ["pack:double"], in_hours(-1), in_hours(1), 3)
    site.store.assignments.create(terms)
    there = (saved(WRONG), "--server", relay.url)
    done = mljudge("run", *there, packs=(), status=1)
    assert "explain" not in done.stdout + done.stderr
    assert "turned off" in mljudge("explain", *there, packs=(), status=2).stderr
    assert not [path for path in relay.seen if "explain" in path]


def test_a_busy_site_is_asked_once_and_the_verdict_stands(mljudge, relay):
    busy = answer(503, json={"error": "Too busy."}, headers={"retry-after": "0"})
    relay.plan["explain"].append(busy)
    done = mljudge("run", saved(WRONG), "--server", relay.url, packs=(), status=1)
    assert done.stderr.strip() == "No explanation: Too busy."
    assert sum("explain" in path for path in relay.seen) == 1


def test_the_verdict_comes_first_and_ctrl_c_skips_the_rest(relay, held_explain):
    command = [COMMAND, "submit", saved(WRONG), "--server", relay.url]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as process:
        read_until(process, "Wrong answer")
        assert held_explain.wait(30)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 1


def test_a_save_is_judged_without_waiting_for_the_last_ones_explain(relay, held_explain):
    command = [COMMAND, "watch", saved(WRONG), "--server", relay.url]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as watcher:
        try:
            assert held_explain.wait(30)
            saved(RIGHT)
            read_until(watcher, "Accepted")
        finally:
            watcher.kill()
