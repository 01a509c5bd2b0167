"""A question's `pytorch` folder judges the code that imports torch."""

import json

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.graders.printed import read_printed
from tests.formats.deepml.questions import SPREAD, write_question

IN_TORCH = "import torch\ndef spreads(rows):\n    return rows.amax(1) - rows.amin(1)\n"
TEST = "print(spreads(torch.tensor([[0.1, 0.4]], requires_grad=True)).item(), torch.ones(1).dtype)"


def question_with(tmp_path, starter, solution, test):
    variant = write_question(tmp_path / "questions/7_row-spread") / "pytorch"
    variant.mkdir()
    (variant / "starter_code.py").write_text(starter)
    (variant / "solution.py").write_text(solution)
    tests = [{"test": test, "expected_output": "0.3 torch.float32"}]
    (variant / "tests.json").write_text(json.dumps(tests))
    Catalog([str(tmp_path)]).find("7")
    return Catalog([str(tmp_path)]).find("7")  # From the cache.


def test_each_library_has_its_own_tests_and_starter(submit, tmp_path):
    problem = question_with(tmp_path, "def spreads(rows):\n\tpass", IN_TORCH, TEST)
    assert problem.starters == {"torch": "import torch\n\ndef spreads(rows):\n    pass\n"}
    results = [submit(code, problem) for code in (SPREAD, IN_TORCH, problem.starters["torch"])]
    assert [(each.passed, each.total) for each in results] == [(2, 2), (1, 1), (0, 1)]


def test_placeholders_are_no_variant(tmp_path):
    stub = "def your_function(): ..."
    problem = question_with(tmp_path, stub, stub, "print(your_function())")
    assert (problem.libraries, problem.variants) == (["numpy"], {})


@pytest.mark.parametrize(
    "text",
    [
        "tensor([1., 2.], grad_fn=<AddBackward0>)",
        "tensor([1., 2.], requires_grad=True)",
        "tensor([1, 2], dtype=torch.int32)",
        "torch.Size([1, 2])",
    ],
)
def test_a_printed_tensor_is_its_values(text):
    assert read_printed(text) == [1, 2]
