"""`verify` on problems that pass float32 arrays."""

import json

import pytest

from judge.catalog.catalog import Catalog
from judge.formats import compile_folder
from judge.verify.drawing import with_drawn_cases
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject
from tests.support import write_problem
from tests.verify.support import found_in

SCALED_GAP = "def f(x): return (x[0] / 3 - x[1] / 3) * 1000"
DOMAIN = "[sizes]\nn = [2, 6]\n[inputs]\nx = { shape = ['n'], min = -1000, max = 1000 }"


@pytest.mark.parametrize("head", ["import numpy", "import torch"])
def test_a_case_that_float32_cannot_answer_is_refused(verify, tmp_path, head):
    cases = [([2, 1], 1000 / 3), ([1000, 1000.25], -250 / 3)]
    reference = f"{head}\n{SCALED_GAP}"
    write_problem(
        folder := tmp_path / "pack/001-f",
        cases,
        settings="dtypes: {x: float32}",
        reference=reference,
    )
    lucky = [f.message for f in found_in(verify(folder), "tests.json") if "luck" in f.message]
    assert [message.split(":")[0] for message in lucky] == ['"Example 2"']


def test_a_case_is_drawn_with_its_pins_and_the_same_each_time(sandbox, verify, tmp_path):
    folder = tmp_path / "pack/001-f"
    write_problem(folder, [], settings="dtypes: {x: float32}", reference=SCALED_GAP)
    (folder / "domain.toml").write_text(DOMAIN)
    rows = [{"name": "Five", "draw": {"n": 5}}, {"name": "Too many", "draw": {"n": 9}}]
    (folder / "tests.json").write_text(json.dumps({"examples": rows}))
    [fault] = found_in(verify(folder, update=True), "tests.json")
    assert fault.message.startswith('"Too many": no input could be drawn for it. x has length 9')

    (folder / "tests.json").write_text(json.dumps({"examples": rows[:1]}))
    assert "Run `mljudge verify --update`" in str(Catalog([str(folder.parent)]).faults())
    subject = Subject(sandbox, compile_folder(folder, "pack", updating=True).problem, None)
    first, again = (with_drawn_cases(subject, VerifyReport(folder, False)) for _ in range(2))
    assert len(first.problem.examples[0].args[0]) == 5
    assert first.problem.examples == again.problem.examples
