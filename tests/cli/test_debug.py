"""`mljudge debug` stops the learner's own debugger in their own file."""

import io
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from judge.cli.app import app
from judge.errors import UserError
from judge.models.assignment import AssignmentSettings
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import COMMAND, RIGHT, WRONG, saved
from tests.cli.test_notebook_files import notebook
from tests.formats.deepml.questions import write_checkout
from tests.store.samples import history_of
from tests.support import write_problem

MODEL = """class f:
    def __init__(self, x):
        self.x = x
    def half(self):
        return self.x / 2
    def total(self):
        return sum(self.half())
"""
STEPS = "inputs: [x]\narrays: [x]\nsteps: ['m = f(x)', 'y = m.total()']\nresults: [y]"


@pytest.fixture
def debug(sandbox, pack, warm_data_dir, monkeypatch, capsys):
    """The command in this process, with a hook that notes each stop and its variables."""
    stops = []

    def note_the_stop():
        frame = sys._getframe(1)
        code = frame.f_code
        stops.append((code.co_filename, frame.f_lineno, code.co_name, dict(frame.f_locals)))

    def run(*words, where=("--pack", pack), typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = app(["debug", *map(str, [*words, *where])], obj=sandbox, standalone_mode=False)
        return status, capsys.readouterr().out

    monkeypatch.setenv("PYTHONBREAKPOINT", "mine")
    monkeypatch.setattr(sys, "breakpointhook", note_the_stop)
    monkeypatch.setitem(sys.modules, "solution", None)
    run.stops = stops
    return run


def test_pdb_stops_at_the_start_and_again_at_an_error(mljudge, pack):
    file = saved('def double(values):\n    """Doubles."""\n    n = len(values)\n    values[n]\n')
    assert f"Debug it: mljudge debug double {file}" in mljudge("run", file, status=1).stdout
    command, typed = [COMMAND, "debug", file, "--pack", pack], "p values\nc\np n + 41\nq\n"
    output = subprocess.check_output(command, input=typed, encoding="utf-8", timeout=60)
    start, error = output.split("IndexError")[1:]
    assert f"> {Path(file).resolve()}(3)double()\n-> n = len(values)\n(Pdb) [0.25]" in start
    assert "(4)double()\n-> values[n]\n(Pdb) 42" in error
    assert "judge/" not in output
    with Store() as store:
        assert history_of(store, LOCAL_OWNER) == []


def test_it_stops_once_and_not_in_a_demo(debug):
    code = "def double(v):\n    return v and [3 * v[0], *double(v[1:])]\ndouble([7])"
    status, output = debug(saved(code))
    assert (status, debug.stops) == (
        0,
        [(str(Path("mine.py").resolve()), 1, "double", {"v": [0.25]})],
    )
    assert output.endswith("Your answer: [0.75]\n")


def test_right_code_has_nothing_to_debug_but_ones_own_input(debug):
    status, output = debug(saved(RIGHT.replace("    ", "    breakpoint()\n    ")))
    assert (status, debug.stops, output[:26]) == (1, [], "There is no input to debug")
    debug(saved(RIGHT), "np.arange(3)")
    assert [names for *_, names in debug.stops] == [{"values": [0, 1, 2]}]


def test_a_notebook_is_shown_by_its_cells(debug):
    debug("double", notebook("x = 1", f"y = 2\n{WRONG}"))
    assert debug.stops[0][:2] == ("<work.ipynb, cell 3>", 2)


def test_a_packs_steps_run_only_with_consent_and_each_stops_once(debug, pack):
    write_problem(pack / "003-f", [([1, 2], 3)], settings=STEPS, reference=MODEL.replace("/ 2", ""))
    with pytest.raises(UserError, match="Nothing was run"):
        debug(3, saved(MODEL), typed="\n")
    assert debug.stops == []
    _, output = debug(3, saved(MODEL), typed="y\n")
    assert "y = m.total()" in output
    assert [name for _, _, name, _ in debug.stops] == ["__init__", "total"]
    assert debug.stops[0][3]["x"].shape == (2,)


def test_a_test_that_is_code_is_run(debug, tmp_path):
    where = ("--pack", write_checkout(tmp_path / "checkout"))
    debug(7, saved("def spread(rows):\n    return 0"), where=where, typed="y\n")
    assert [names["rows"].tolist() for *_, names in debug.stops] == [[[0.125, 7.25, 3]]]


def test_a_site_finds_the_input_and_keeps_nothing(debug, site):
    debug(saved(WRONG), where=("--server", site.url))
    assert [name for _, _, name, _ in debug.stops] == ["double"]
    assert site.history() == []

    now, hour = datetime.now(UTC), timedelta(hours=1)
    capped = AssignmentSettings("Week 1", ["pack:double"], now - hour, now + hour, 1)
    site.store.assignments.create(capped)
    _, output = debug(saved(WRONG), where=("--server", site.url))
    assert (debug.stops[1][3], "expected  [2, 4]" in output) == ({"values": [1, 2]}, True)
