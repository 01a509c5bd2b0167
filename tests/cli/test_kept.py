"""The terminal and notebooks store every Submit, and say what became of it, here and on a site."""

import html
import json
from datetime import UTC, datetime, timedelta

import pytest

from judge.models.assignment import AssignmentSettings
from judge.notebook.api import Judge
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import RIGHT, WRONG, saved
from tests.databases import eventually
from tests.store.samples import history_of
from tests.web.api.test_kept import break_the_cases
from tests.web.test_commands import SHORT_ONLY, add_a_long_case


class Learner:
    """Has a terminal and a notebook, on `site` or else on this machine."""

    def __init__(self, mljudge, pack, site):
        self.site = site
        self.notebook = Judge(server=site.url) if site else Judge([pack])
        self._mljudge = mljudge
        self._options = ["--server", site.url] if site else ["--pack", pack]

    def terminal(self, *words, status=0):
        printed = self._mljudge(*words, *self._options, status=status, packs=()).stdout
        return " ".join(printed.split())

    def history(self):
        if self.site:
            return self.site.history()
        with Store() as store:
            return history_of(store, LOCAL_OWNER)


@pytest.fixture(params=["here", "site"])
def learner(request, mljudge, pack):
    site = request.getfixturevalue("site") if request.param == "site" else None
    made = Learner(mljudge, pack, site)
    with made.notebook:
        yield made


def forms_of(shown):
    return repr(shown), html.unescape(shown._repr_html_())


def test_a_submit_to_a_broken_problem_is_stored_and_judged_once_that_is_mended(learner, pack):
    mend = break_the_cases(pack)
    assert "is stored" not in learner.terminal("submit", "double", status=2)  # There is no file.
    saved(RIGHT, "double.py")
    for name in ("double.py", "1"):
        assert "Your code is stored" in learner.terminal("submit", name, status=2)
    assert "Your code is stored" in learner.notebook.submit("double", WRONG).message
    assert "is stored" not in learner.notebook.run("double", WRONG).message
    assert [each.code for each in learner.history()] == [WRONG, RIGHT, RIGHT]

    mend()
    if learner.site:
        learner.site.queue.sweep()
        eventually(lambda: all(each.verdict for each in learner.history()))
    told = learner.notebook.run("double", RIGHT)
    assert [each.verdict for each in learner.history()] == ["wrong_answer", "accepted", "accepted"]
    assert "it was “Judge error”, and is now “Wrong answer”" in told.rejudged_note


def test_a_helper_whose_problem_is_broken_does_not_take_the_submit(learner, pack):
    break_the_cases(pack)
    code = f"{RIGHT}\ndef column_sums(rows, scale):\n    return double([])\n"
    assert "Wrong answer" in learner.terminal("submit", saved(code), status=1)
    assert [each.problem for each in learner.history()] == ["pack:column-sums"]


def test_a_command_judges_nobody_elses_waiting_code(site, pack, tmp_path, monkeypatch):
    mend = break_the_cases(pack)
    with Judge(server=site.url) as notebook:
        notebook.submit("double", RIGHT)
    site.queue.close()
    mend()
    monkeypatch.setenv("MLJUDGE_DATA_DIR", str(tmp_path / "site"))
    with Judge([pack]) as operators:
        assert operators.run("double", RIGHT).accepted
    assert [each.verdict for each in site.history()] == [None]


def test_a_changed_verdict_is_told_until_the_next_submit(learner, mljudge, pack, tmp_path):
    assert learner.notebook.submit("double", SHORT_ONLY).accepted
    add_a_long_case(pack)
    folder = tmp_path / ("site" if learner.site else "data")
    mljudge("rejudge", "--yes", MLJUDGE_DATA_DIR=str(folder))

    for shown in (
        learner.terminal("show", "double"),
        *forms_of(learner.notebook.show("double")),
        *forms_of(learner.notebook.run("double", RIGHT)),
        learner.terminal("submit", saved(RIGHT)),
    ):
        assert "it was “Accepted”, and is now “Wrong answer”. It fails the hidden case “" in shown
    assert learner.notebook.run("double", RIGHT).notes == []


def test_a_submit_says_whether_it_counted(mljudge, pack, site):
    now, hour = datetime.now(UTC), timedelta(hours=1)
    site.store.assignments.create(
        AssignmentSettings("<b>Old", ["pack:double"], now - 2 * hour, now - hour)
    )
    site.store.assignments.create(
        AssignmentSettings("New", ["pack:double"], now - hour, now + hour, 3)
    )
    learner = Learner(mljudge, pack, site)
    with learner.notebook as notebook:
        assert notebook.run("double", RIGHT).notes == []
        report = notebook.submit("double", RIGHT)
    assert "<b>Old" not in report._repr_html_()
    printed = learner.terminal("submit", saved(RIGHT))
    for left, shown in zip((2, 2, 1), (*forms_of(report), printed), strict=True):
        assert f"It counts for “New”. Attempts left: {left}." in shown
        assert "after the due time of “<b>Old”, so it changes no mark." in shown

    counted = json.loads(learner.terminal("submit", "mine.py", "--json"))["assignments"]
    assert {each["title"]: each["counts"] for each in counted} == {"<b>Old": False, "New": True}


def test_a_result_shows_inputs_exactly_and_a_tuple_as_a_tuple(mljudge, pack, request):
    (pack / "001-double" / "solution.py").write_text(
        "def double(values: list[float]) -> tuple[list[float], list[float]]:\n"
        "    return values[:2], values[:2]\n"
    )
    code, wide = "def double(values):\n    return [1, 2], [3, 4]\n", [999000.0123456] * 12
    for site in (None, request.getfixturevalue("site")):
        learner = Learner(mljudge, pack, site)
        with learner.notebook as notebook:
            for shown in forms_of(notebook.try_input("double", code, wide)):
                assert shown.count("999000.0123456") >= 12
            for shown in (
                repr(notebook.run("double", code)),
                learner.terminal("run", saved(code), status=1),
            ):
                assert "([1, 2], [3, 4])" in shown
