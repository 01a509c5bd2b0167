"""Classes, several entry points, answers that aren't unique, and SciPy's linprog."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.custom import try_input
from judge.grading.grade import grade
from judge.sandbox import linux
from judge.sandbox.start import start_sandbox
from judge.verify.prove import Options, prove

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs the Linux sandbox")


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("richer_pack"), tmp_path / "richer"))


@pytest.fixture
def submit(sandbox, folder):
    def submit(slug, old="", new="", sandbox=sandbox):
        problem = Catalog([str(folder)]).find(slug)
        assert old in problem.reference
        return grade(sandbox, problem, problem.reference.replace(old, new, 1), hidden=True)

    return submit


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_class_is_built_called_and_read(submit):
    result = submit("centre")
    assert result.verdict == "accepted"
    assert result.cases[0].trial.got == {"mean": [2, 4], "moved": [[-4, -8]], "back": [[-2, -4]]}


def test_a_wrong_value_names_the_first_step_that_gave_one(submit):
    result = submit("centre", "X - self", "X + self")
    assert result.verdict == "wrong_answer"
    assert "moved = model.transform(X_new)" in result.message
    assert "[0][0]: expected -4" in result.message


@pytest.mark.parametrize(
    ("old", "new", "cause", "step"),
    [
        ("X.mean(axis=0)", "X.mean(axis=5)", "AxisError", "model.fit(X)"),
        ("fit(self, X: Array)", "fit(self)", "called with 1 argument", "model.fit(X)"),
        ("def transform", "def transfrom", "no attribute 'transform'", "model.transform(X_new)"),
    ],
)
def test_an_error_names_its_step(submit, old, new, cause, step):
    result = submit("centre", old, new)
    assert result.verdict == "runtime_error"
    assert cause in result.message
    assert result.message.endswith(step)


def test_each_missing_entry_point_is_named(submit):
    assert "a class named Centre" in submit("centre", "class Centre", "class Center").message
    assert "a function named undo" in submit("centre", "def undo", "def redo").message


def test_a_result_is_taken_before_a_later_step_changes_it(submit):
    result = submit("centre", "return moved + mean", "moved += mean; return moved")
    assert result.verdict == "accepted"


def test_the_starter_gives_the_constructor_and_hides_the_working(folder):
    starter = Catalog([str(folder)]).find("centre").starter
    for given in ("self.scale = scale", "def fit(", "def undo(", "Array = NDArray"):
        assert given in starter
    assert "_column_means" not in starter
    assert "moved + mean" not in starter


def test_steps_can_use_the_references_imports(submit, folder):
    edit(folder / "001-centre/description.md", "model.fit(X)", "model.fit(np.flipud(X))")
    assert submit("centre").verdict == "accepted"


def test_a_step_can_hold_a_lambda(submit, folder):
    edit(folder / "001-centre/description.md", "model.fit(X)", "(lambda rows:model.fit(rows))(X)")
    assert submit("centre").verdict == "accepted"


def test_custom_input_reaches_a_class(sandbox, folder):
    problem = Catalog([str(folder)]).find("centre")
    args = {"scale": "3", "X": "[[1], [3]]", "X_new": "[[4]]"}
    result = try_input(sandbox, problem, problem.reference, args, compare=True)
    assert result.cases[0].trial.expected == {"mean": [2], "moved": [[6]], "back": [[8]]}


@pytest.mark.parametrize(
    ("old", "new", "line", "complaint"),
    [
        ("model.fit(X)", "model.fit(Z)", 8, "Z is not in `inputs`"),
        ("model.fit(X)", "model.fit(X", 8, "not Python"),
        ("mean = model", "X = model", 9, "assigns to X"),
        ("[mean, moved", "[middle, moved", 12, "No step assigns to middle"),
        ("arrays: [X,", "arrays: [Y,", 5, "Y is not an argument"),
    ],
)
def test_a_slip_in_the_steps_is_reported_with_its_line(folder, old, new, line, complaint):
    edit(folder / "001-centre/description.md", old, new)
    assert line in [f.line for f in Catalog([str(folder)]).faults() if complaint in f.message]


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("x / math", "-x / math", "accepted"),
        ("in rows]", "in rows[::-1]]", "accepted"),
        ("x / math", "(x if row[0] else -x) / math", "accepted"),
        ("x / math", "(-x if x == 3 else x) / math", "wrong_answer"),
        ("in rows]", "in [rows[0], rows[0]]]", "wrong_answer"),
        ("len(rows)", "-len(rows)", "wrong_answer"),
        ("x / math.hypot(*row)", "None", "wrong_answer"),
    ],
)
def test_leeway_frees_only_the_sign_and_order_that_it_names(submit, old, new, verdict):
    assert submit("unit-vectors", old, new).verdict == verdict


def test_a_checker_accepts_an_answer_unlike_the_reference(submit):
    result = submit("point-above", "[1, 2]", "[2, 1]")
    assert result.verdict == "accepted"
    assert result.cases[0].trial.got != result.cases[0].trial.expected


def test_a_checker_speaks_only_of_cases_that_are_shown(submit):
    shown = submit("point-above", "-floor", "floor")
    assert (shown.verdict, shown.message) == ("wrong_answer", "That point is below the line.")
    assert "own notes" not in shown.model_dump_json()
    hidden = submit("point-above", "-floor", "-10")
    assert hidden.verdict == "wrong_answer"
    assert "below the line" not in hidden.model_dump_json()


def test_a_checker_that_fails_is_the_judges_fault_and_verify_names_it(sandbox, submit, folder):
    edit(folder / "003-point-above/checker.py", 'return "Return', 'raise KeyError("secret") #')
    result = submit("point-above", "list(linprog", "str(linprog")
    assert result.verdict == "judge_error"
    assert "secret" not in result.model_dump_json()
    [place] = Catalog([str(folder)]).folders(["point-above"])
    [finding] = prove(sandbox, *place, Options(mutants=False)).findings
    assert finding.file.endswith("checker.py")


def test_verify_refuses_a_checker_that_accepts_junk(sandbox, folder):
    edit(folder / "003-point-above/checker.py", 'return "Return', "return None #")
    [place] = Catalog([str(folder)]).folders(["point-above"])
    findings = prove(sandbox, *place, Options(mutants=False)).findings
    assert any("It accepts 'junk'" in finding.message for finding in findings)


def test_only_the_allowed_part_of_scipy_is_open_and_only_to_its_problem(submit):
    assert (
        submit("point-above", "import linprog", "import linprog, milp\nmilp").verdict
        == "rule_violation"
    )
    assert submit("point-above", "import linprog", "import *").verdict == "accepted"
    assert (
        submit("unit-vectors", "import math", "import math, scipy\nscipy.linalg").verdict
        == "rule_violation"
    )
    peek = "import math, sys; assert 'scipy' not in sys.modules"
    assert submit("unit-vectors", "import math", peek).verdict == "accepted"


def test_linprog_works_in_a_plain_process(submit):
    with start_sandbox("process") as sandbox:
        assert submit("point-above", sandbox=sandbox).verdict == "accepted"


@on_linux
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler to report many cores")
@pytest.mark.parametrize("kind", ["landlock", "seccomp"])
def test_linprog_works_with_many_cores_reported(submit, tmp_path, monkeypatch, kind):
    (tmp_path / "cores.c").write_text("int get_nprocs(void) { return 64; }")
    subprocess.run(["cc", "-shared", "-o", "cores.so", "cores.c"], cwd=tmp_path, check=True)
    environment = linux.interpreter_environment() | {"LD_PRELOAD": str(tmp_path / "cores.so")}
    monkeypatch.setattr(linux, "interpreter_environment", lambda: environment)
    sees_them = "import ctypes; assert ctypes.pythonapi.get_nprocs() == 64\nfrom scipy"
    with start_sandbox(kind) as sandbox:
        result = submit("point-above", "from scipy", sees_them, sandbox=sandbox)
    assert (result.verdict, result.message) == ("accepted", None)
