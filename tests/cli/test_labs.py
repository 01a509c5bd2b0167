"""A lab in the terminal and in Python, on this machine and on a site."""

from pathlib import Path

import pytest

from judge.notebook.api import Judge
from tests.cli.command import run_in_a_process, saved
from tests.labs.support import BUNDLED, REGRESSION, RIGHT, SETTINGS, STARTER, model, write_lab


@pytest.fixture(params=["here", "on a site"])
def place(request, pack):
    """The options of a command, and those of a `Judge`."""
    write_lab(pack, learn_md="## Hint\n\nMeasure them.")
    if request.param == "here":
        return ["--pack", pack], {"packs": [pack]}
    url = request.getfixturevalue("site").url
    return ["--server", url], {"server": url}


def test_a_lab_from_its_statement_to_its_best_score(mljudge, place):
    def command(*words, status=0):
        done = mljudge(*words, *place[0], packs=(), status=status)
        return done.stdout + done.stderr

    assert "mljudge data beans" in command("show", "beans")
    command("start", "beans")
    command("data", "beans")
    header, *rows = Path("beans.csv").read_text("utf-8-sig").split()
    assert (header, len(rows)) == ("length,serial,kind", 20)
    assert "left as it is" in command("data", "beans", status=2)

    output = command("submit", "beans.py", status=1)
    assert output.startswith("✗ Short of the pass bar · accuracy 0.5 on the held-out rows")
    assert "  ✓ baseline 0.5\n  > yours    0.5\n    fair     0.7\n" in output
    assert "  true   dwarf   long\n  dwarf      6      ·\n  long       6      ·\n" in output
    assert "This is the starter" in output
    assert "Stuck? Open a hint" in output
    output = command("run", saved(model(fit="print('hi'); self.losses = [3, 2, 1]")))
    for part in (
        "Validation passed",
        "printed  hi",
        "Learning curve",
        "best Submit so far scores 0.5.",
    ):
        assert part in output
    assert "best Submit so far scores 1." in command("submit", saved(RIGHT))
    assert "Stuck?" not in command("run", "beans.py", status=1)
    for name in ("explain", "try", "debug"):
        assert "A lab " in command(name, "mine.py", status=1 if name == "debug" else 2)


def test_another_metric_scores_stored_submits_again(mljudge, pack):
    write_lab(pack)
    mljudge("submit", saved(STARTER), status=1)
    write_lab(pack, SETTINGS.replace("accuracy", "macro F1").replace("0.5", "0.3"))
    assert "wrong_answer 0.5 -> wrong_answer 0.333" in mljudge("rejudge", "--yes").stdout
    assert "best Submit so far scores 0.333." in mljudge("run", "mine.py", status=1).stdout


def test_a_model_that_has_diverged_can_be_drawn(mljudge, pack):
    write_lab(pack, REGRESSION)
    output = mljudge("run", saved(model("return X[:, 0] + 1e20")), status=1).stdout
    assert "Residuals, on the validation rows" in output


def test_a_notebook_gets_the_rows_and_draws_the_result(place, warm_data_dir):
    with Judge(**place[1]) as judge:
        X, y = judge.data("beans")
        report = judge.submit("beans", model(fit="print('<b>'); self.losses = [3, 2, 1]"))
        assert "mljudge.data(" in judge.show("beans").html
    assert (X.shape, X.dtype, y.dtype) == ((20, 2), "float64", "int64")
    assert y.tolist() == (X[:, 0] > 5).tolist()
    assert (report.accepted, report.score, report.best_score) == (True, 1, 1)
    for part in ("✓ strong 1", "Confusion matrix", "<polyline", "&lt;b&gt;"):
        assert part in report._repr_html_()


def test_the_installed_command_runs_a_bundled_lab_with_no_caches(data_dir):
    assert not data_dir.exists()
    code = (BUNDLED / "172-diabetes-lab/solution.py").read_text()
    done = run_in_a_process(["run", "diabetes-lab", saved(code)], {})
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert done.stdout.startswith("✓ Validation passed")
