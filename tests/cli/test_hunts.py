"""A hunt in the terminal and from Python, here and on a site."""

import json
import re
from functools import partial
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from sqlalchemy import update

from judge.notebook.api import Judge
from judge.notebook.magic import load_ipython_extension
from judge.store.store import Store
from judge.store.tables import submissions, verdicts
from tests.cli.command import saved
from tests.hunts.doubling import add_mistakes, mended, without_tripling
from tests.support import edit


@pytest.fixture
def pack(pack):
    return add_mistakes(pack)


@pytest.mark.parametrize("where", ["here", "on a site"])
def test_a_hunt_from_start_to_finish(request, mljudge, where):
    if where == "on a site":
        server = ("--server", request.getfixturevalue("site").url)
        mljudge = partial(
            lambda call, *words, **more: call(*words, *server, **more), mljudge, packs=()
        )
    asked = ("--bugs", "2", "--seed", "7")
    assert "no folder" in mljudge("hunt", "double", "gone/a.py", status=2).stderr
    assert "recorded as having seen" in mljudge("hunt", "double", "a.py", *asked).stdout
    assert "recorded" not in mljudge("hunt", "1", "b.py", *asked).stdout
    code = Path("a.py").read_text()
    assert code == Path("b.py").read_text()
    assert "left as it is" in mljudge("hunt", "double", "a.py", status=2).stderr
    assert "Ask for up to 2" in mljudge("hunt", "double", "--bugs", "3", status=2).stderr

    failed = mljudge("submit", saved(without_tripling(code)), status=1).stdout
    assert "1 of the 2 bugs remains. Mended: bug" in failed
    assert "reverse" not in failed
    # Even with the problem named, the file is the hunt's.
    accepted = mljudge("submit", "double", saved(mended(code))).stdout
    assert "This bug gives the values you get by tripling." in accepted
    assert "-     return [3 * value for value in values]\n  +     return [2 *" in accepted
    progress = json.loads(mljudge("progress", "--json").stdout)
    assert (progress["solved"], progress["hunts_solved"]) == (0, 1)


def test_a_hunts_file_from_elsewhere_begins_it_on_a_site(mljudge, site):
    mljudge("hunt", "double", "a.py")
    remote = mljudge("run", "a.py", "--server", site.url, packs=(), status=1)
    assert "The bug remains." in remote.stdout
    assert site.store.help.get(site.account.id, "pack:double").revealed_at


def test_rejudging_passes_over_a_hunt_that_is_gone(mljudge, pack):
    mljudge("hunt", "double", "a.py", "--bugs", "2")
    mljudge("submit", "a.py", "--no-explain", status=1)
    edit(pack / "001-double" / "mistakes.toml", "tripled", "scaled")
    assert "(1) keeps its verdicts" in mljudge("rejudge", "double").stdout


def test_rejudging_shows_a_change_in_the_bugs_left_alone(mljudge):
    mljudge("hunt", "double", "a.py", "--bugs", "2")
    mljudge("submit", "a.py", "--no-explain", status=1)
    with Store() as store:
        store.database.change(update(submissions).values(bugs_left=1))
        store.database.change(update(verdicts).values(content_hash="earlier"))
    preview = mljudge("rejudge").stdout
    assert re.search(r"(wrong_answer \S+) \(bugs left: 1\) -> \1 \(bugs left: 2\)", preview)


def test_a_hunt_from_python_and_in_a_cell(pack, warm_data_dir):
    with Judge([pack]) as judge:
        hunt = judge.hunt("double", bugs=2)
        assert judge.submit(hunt.summary.key, hunt.starter).hunt.remaining == 2
        html = judge.submit(hunt.summary.key, mended(hunt.starter))._repr_html_()
    assert "With this bug, they come in &lt;reverse&gt; order." in html

    load_ipython_extension(shell := InteractiveShell())
    shell.run_line_magic("mljudge", f"double --hunt --bugs 2 --pack {pack}")
    line, _, cell = shell.rl_next_input.removeprefix("%%mljudge ").partition("\n")
    assert shell.run_cell_magic("mljudge", line, without_tripling(cell)).hunt.remaining == 1


def test_a_hunts_cell_in_a_notebook_file_is_judged_as_the_hunt(mljudge, pack):
    with Judge([pack]) as judge:
        cell = mended(judge.hunt("double", bugs=2).cell)
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": cell}]})
    assert "You found both bugs." in mljudge("submit", saved(notebook, "work.ipynb")).stdout
    assert json.loads(mljudge("progress", "--json").stdout)["solved"] == 0
