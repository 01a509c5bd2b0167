"""`mljudge explain`, and the lead that follows a verdict, here and on a site."""

import json
import signal
import subprocess
import threading

import pytest

from judge.models.assignment import AssignmentSettings
from tests.cli.command import COMMAND, RIGHT, WRONG, saved
from tests.cli.hosted import answer
from tests.cli.test_notebook_files import notebook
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


def test_a_lead_follows_the_verdict_and_explain_has_the_rest(mljudge):
    file = saved(WRONG)
    alone = mljudge("run", file, "--no-explain", status=1).stdout
    lead = mljudge("run", file, status=1).stdout.removeprefix(alone)
    assert "▶ line 2  return [3 * v for v in values]\n" in lead
    assert "See what each line does: mljudge explain double mine.py --pack" in lead

    whole = mljudge("explain", file).stdout
    assert "What your code does on it" in whole
    assert "See the edit: mljudge explain double mine.py --edit" in whole
    assert "2 * v" not in lead + whole


def test_json_points_at_a_notebooks_cells_on_a_site_too(mljudge, site):
    words = ("explain", notebook("x = 1", WRONG), "--json", "--edit", "--server", site.url)
    found = json.loads(mljudge(*words, packs=()).stdout)
    assert (found["cells"], found["lines"]) == ([3], [2])
    assert [(edit["cell"], edit["line"]) for edit in found["edits"]] == [(3, 2)]
    assert site.history() == []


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
