"""A notebook, as Jupyter or Colab saves it, is judged like a Python file."""

import json
from pathlib import Path

import pytest

from judge.cli.options import complete_file
from judge.errors import UserError
from judge.notebook.api import Judge
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import RIGHT, WRONG, saved
from tests.store.samples import history_of

SET_UP = """%matplotlib inline
! pip install -q seaborn
import numpy as np
import matplotlib.pyplot as plt
try:
    import seaborn
except ImportError:
    !pip install seaborn
np.exp?"""
TRIAL = "values = v = np.loadtxt('data.csv')\nplt.plot(double(values))\nnp.append(values, 1)"
WITH_HELPER = "def double(values):\n    return list(map(lambda v: times(v), values))"
FAILING = "print('trying')\n\ndef double(values):\n    return values[99]"


def notebook(*sources, start=b""):
    """Its first cell is Markdown, so that `sources` are cells 2 and on."""
    outputs = [{"output_type": "display_data", "data": {"image/png": "iVBOR" * 60_000}}]
    cells = [{"cell_type": "markdown", "metadata": {}, "source": "def double(it) isn't hard"}]
    cells += [
        {
            "cell_type": "code",
            "execution_count": None,
            "metadata": {"id": "x1Yz", "colab": {"base_uri": "https://localhost:8080/"}},
            "outputs": outputs,
            "source": source.splitlines(keepends=True),
        }
        for source in sources
    ]
    document = {"nbformat": 4, "nbformat_minor": 0, "metadata": {}, "cells": cells}
    return Path(saved(start + json.dumps(document, indent=1).encode(), "work.ipynb"))


@pytest.fixture
def judge(pack, warm_data_dir):
    with Judge([pack]) as opened:
        yield opened


def test_only_what_the_solution_needs_is_judged(judge):
    notebooks = [
        [SET_UP, "K = np.int64(2)", "def times(x):\n    return K * x", WITH_HELPER, TRIAL],
        ["%load_ext mljudge", f"%%mljudge double\n{RIGHT}", "%%bash\ndouble=3"],
        ["def double(values):\n    return plt.plot(values)", "def double(values:", RIGHT],
        [SET_UP, "import numpy as np\nplt.plot(", RIGHT.replace("2 *", "np.int64(2) *"), "double("],
        [RIGHT, "first = double", "def double(values):\n    return first(values)"],
        ["K = {}\nK['a'] = [0]\nK['a'][0] = 2", RIGHT.replace("2 *", "K['a'][0] *")],
        ["from __future__ import annotations", RIGHT.replace("(values)", "(values: Later)")],
    ]
    for sources in notebooks:
        report = judge.run("double", notebook(*sources, start=b"\xef\xbb\xbf"))
        assert report.accepted, (sources, report)
    assert judge.run("double", notebook(RIGHT, WRONG)).verdict == "wrong_answer"


def test_results_point_at_cells(judge):
    expectations = [
        ([SET_UP, FAILING], (3, 4), "cell 3, line 4, in double"),
        ([RIGHT, "x = 1\ndef double(values):\nreturn 1"], (3, 3), "definition in cell 3, line 2"),
        ([SET_UP, "def double(values):\n    plt.plot(values)"], (3, 2), "matplotlib"),
        (["\nK = 1 / 0", RIGHT.replace("2 *", "K *")], (2, 2), "Cell 2, line 2 runs as"),
        ([SET_UP, RIGHT.replace("2 * v", "v ^ 2")], (None, None), "In cell 3, line 2, ^ is"),
        (["# Cell 9 of the notebook\n" + FAILING], (2, 5), "cell 2, line 5"),
        (["def double(values):\n    raise OSError('on line 2')"], (2, 2), "OSError: on line 2"),
        ([SET_UP, RIGHT.replace("double", "doubel"), TRIAL], (3, 1), "It defines doubel"),
        ([SET_UP, TRIAL], (None, None), "doesn't define a function named double"),
    ]
    for sources, place, words in expectations:
        report = judge.run("double", notebook(*sources))
        assert words in " ".join(str(report).split())
        assert (report.cell, report.line) == place, report
    assert "cell 2, line 4" in judge.try_input("double", notebook(FAILING), [1])._repr_html_()


@pytest.mark.parametrize("content", [RIGHT, "[]", '{"cells": [1]}', b"\x89PNG"])
def test_another_kind_of_file_is_refused(judge, content):
    with pytest.raises(UserError, match="is not a Jupyter notebook"):
        judge.run("double", Path(saved(content, "work.ipynb")))


@pytest.mark.own_process
def test_the_commands_take_a_notebook_alone_here_and_on_a_site(mljudge, site):
    file = notebook(SET_UP, FAILING, TRIAL, "plt.plot(")
    done = mljudge("submit", file, "--json", "--server", site.url, packs=(), status=1)
    result = json.loads(done.stdout)
    frame = result["cases"][0]["trial"]["traceback"][0]
    assert (result["cell"], result["line"]) == (frame["cell"], frame["line"]) == (3, 4)
    assert "cell 3, line 4" in mljudge("try", "double", file, "[1]", status=1).stdout
    assert complete_file("wo") == ["work.ipynb"]


def test_no_command_writes_to_a_notebook(mljudge):
    file = notebook(SET_UP, RIGHT, TRIAL)
    before = file.read_bytes()
    mljudge("submit", "double", file)
    assert "left as it is" in mljudge("accepted", "double", "--append-to", file, status=2).stderr
    assert "%mljudge double" in mljudge("start", "double", "new.ipynb", status=2).stderr
    assert (file.read_bytes(), Path("new.ipynb").exists()) == (before, False)


def test_a_submit_to_a_broken_problem_keeps_the_definitions(mljudge, pack):
    (pack / "001-double" / "tests.json").write_text("{")
    mljudge("submit", notebook(SET_UP, RIGHT, TRIAL), status=2)
    with Store() as store:
        assert [s.code for s in history_of(store, LOCAL_OWNER)] == [
            f"# Cell 3 of the notebook\n{RIGHT}\n"
        ]
