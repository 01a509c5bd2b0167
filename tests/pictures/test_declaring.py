import subprocess
import sys
from typing import get_args

import pytest

from judge.catalog.catalog import Catalog
from judge.formats import compile_folder
from judge.pictures.controls import Control
from judge.pictures.data import Data
from judge.verify.prove import Options, prove
from tests.pictures.samples import write_problem

SOURCE = "def invert(x):\n    return 1 / x\n"
# Its first line is the file's fourth.
PICTURE = """picture:
  data: {shape: line}
  controls:
    far: {label: Distance, min: 1, max: 5, default: 2}
  steps:
    - top = invert(far)
  plots:
    - kind: curve
      title: A line
      y: np.multiply(grid, top)
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("kind: curve", "kind: curb", 11, "'curve', 'loss'"),
        ("title: A", "titel: A", 12, 'Did you mean "title"?'),
        ("y: np", "centroids: X\n      y: np", 13, '"centroids" is not a known key here. Remove'),
        ("shape: line", "shape: lime", 5, "'blobs'"),
        ("shape: line", "shape: line, count: 100000", 5, "less than or equal to 300"),
        ("default: 2", "default: 9", 7, "not among its values"),
        ("max: 5", "max: 1e9", 7, "larger `step`"),
        ("max: 5", "max: 1e999999999", 7, "max:"),
        ("max: 5", "max: 0", 7, "two values or more"),
        ("min: 1, ", "", 7, "either `values`, or `min` and `max`"),
        ("far: {", "xs: {", 7, "The name xs is taken"),
        ("far: {", "count: {", 7, "The data's count can't be 1"),
        ("  steps", "    shape: {label: S, values: [line, xor], default: xor}\n  steps", 8, "Drop"),
        ("invert(far)", "invert(far", 9, "This is not Python"),
        ("invert(far)", "invert(fat)", 9, "fat is not defined here. Choose from X, far,"),
        ("top = invert(far)", "top = X = invert(far)", 9, "assigns to X, which is taken"),
        ("np.multiply(grid, top)", "[top for x in grid]", 13, "Put quotes around it"),
        ("np.multiply(grid, top)", "z = top", 13, "not an expression"),
        ("grid, top", "grid, tip", 13, "tip is not defined"),
        ("data: {shape: line}", "seed: 2", 11, "Add `x_range`"),
        ("data: {", "arrays: [Z]\n  data: {", 5, "There is no Z"),
        ("y: np", "x_range: [3, 1]\n      y: np", 13, "from low to high"),
        ("kind: curve", "kind: loss\n      sweep: near", 11, "`sweep` must name a control"),
        (
            "curve\n      title: A line\n      y",
            "regions\n      title: A\n      points",
            11,
            "one of",
        ),
    ],
)
def test_a_slip_gets_its_file_line_and_fix(tmp_path, old, new, line, says):
    assert PICTURE.count(old) == 1
    folder = write_problem(tmp_path / "mine", 1, "invert", SOURCE, PICTURE.replace(old, new))
    found = [(f.file, f.line) for f in compile_folder(folder, "mine").faults if says in f.message]
    assert found == [("mine/001-invert/description.md", line)]


def test_a_picture_is_no_part_of_a_verdict(tmp_path):
    folders = [
        write_problem(tmp_path / name, 1, "invert", SOURCE, block)
        for name, block in (("with", PICTURE), ("without", ""))
    ]
    assert len({compile_folder(folder, "mine").problem.content_hash for folder in folders}) == 1


def test_compiling_runs_none_of_a_pictures_python(tmp_path):
    canary = tmp_path / "canary"
    block = PICTURE.replace("top = invert(far)", f"top = open({str(canary)!r}, 'w')")
    folder = write_problem(tmp_path / "mine", 1, "invert", SOURCE, block)
    assert compile_folder(folder, "mine").faults == []
    assert not canary.exists()


@pytest.mark.parametrize(("least", "lines"), [("1", []), ("0", [11])])
def test_verify_draws_the_reference_at_the_ends_of_the_controls(sandbox, tmp_path, least, lines):
    block = PICTURE.replace("min: 1", f"min: {least}")
    folder = write_problem(tmp_path / "mine", 1, "invert", SOURCE, block)
    [pack] = Catalog([str(folder.parent)]).packs.values()
    findings = prove(sandbox, pack, folder, Options(mutants=False)).findings
    assert [finding.line for finding in findings] == lines
    assert all("far = 0. ZeroDivisionError" in finding.message for finding in findings)


def test_verify_draws_the_stored_right_solutions_too(sandbox, tmp_path):
    block = PICTURE.replace("invert(far)", "invert(x=far)")
    folder = write_problem(tmp_path / "mine", 1, "invert", SOURCE, block)
    (folder / "solutions/accepted").mkdir(parents=True)
    (folder / "solutions/accepted/renamed.py").write_text(SOURCE.replace("x", "number"))
    [pack] = Catalog([str(folder.parent)]).packs.values()
    [finding] = prove(sandbox, pack, folder, Options(mutants=False)).findings
    assert "renamed.py" in str(finding)
    assert "does not draw for this solution" in finding.message


def test_a_control_steps_without_rounding_errors():
    def choices(**bounds):
        return repr(Control.model_validate({"label": "A", "default": "0"} | bounds).choices)

    assert choices(min="0", max="0.3", step="0.1") == "[0.0, 0.1, 0.2, 0.3]"
    assert choices(min="0", max="5", step="2") == "[0, 2, 4]"
    assert choices(values=["0", "1e-3", "none"]) == "[0, 0.001, 'none']"


@pytest.mark.parametrize("shape", get_args(Data.model_fields["shape"].annotation))
def test_each_generator_follows_its_seed_and_its_noise(shape):
    data = Data(shape=shape)
    assert data.generate(1) == data.generate(1) != data.generate(2)
    assert data.generate(1) != data.adjusted({"noise": 2}).generate(1)


def test_loading_a_problem_imports_no_picture_code(tmp_path):
    packs = [str(write_problem(tmp_path / "mine", 1, "invert", SOURCE, PICTURE).parent)]
    script = (
        "import sys, judge.catalog.catalog, judge.grading.grade;"
        f"assert judge.catalog.catalog.Catalog({packs!r}).find('invert').picture;"
        "print([name for name in sys.modules if name.startswith(('judge.pictures', 'numpy'))])"
    )
    Catalog(packs).summaries()  # Fills the cache, as any earlier command has.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"
