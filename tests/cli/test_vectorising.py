"""The mark and `measure`, in the terminal and a notebook."""

import json

import pytest

from judge.measure import ladder
from judge.notebook.pages import Measured
from tests.cli.command import saved
from tests.cli.test_notebook_files import notebook
from tests.grading.looping import make_problem, solution


@pytest.fixture
def packs(tmp_path, monkeypatch):
    monkeypatch.setattr(ladder, "_MOST_ITEMS", 500)
    make_problem(tmp_path / "marked", "vectorise: [rows]")
    return [tmp_path / "marked" / "pack"]


def test_the_mark_is_offered_and_then_shown(mljudge, packs):
    offered = mljudge("submit", saved(solution("[row for row in X]")), packs=packs).stdout
    assert "no Python loop over rows earns the loop-free mark" in offered
    assert "mljudge measure f mine.py" in offered
    assert "loop-free" not in mljudge("list", packs=packs).stdout
    assert "passed · loop-free" in mljudge("submit", saved(solution()), packs=packs).stdout
    assert "loop-free" in mljudge("list", packs=packs).stdout
    assert "1 of 1 loop-free" in mljudge("progress", packs=packs).stdout


def test_measure_points_at_a_notebooks_cell_and_stores_nothing(mljudge, packs):
    file = notebook("x = 1", solution("sum(range(100_000))  # <b>"))
    found = Measured(**json.loads(mljudge("measure", file, "--json", packs=packs).stdout))
    assert (found.slowest.cell, found.slowest.line) == (3, 3)
    assert "▶ cell 3, line 3  sum(range(100_000))  # <b>" in str(found)
    assert "# &lt;b&gt;" in found._repr_html_()
    wrong = mljudge("measure", saved(solution("return 0")), packs=packs, status=1).stdout
    assert "Get it right first" in wrong
    assert json.loads(mljudge("list", "--json", packs=packs).stdout)[0]["status"] == "new"
