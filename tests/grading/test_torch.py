"""One problem, either library."""

import json
from textwrap import dedent

import pytest

from judge.catalog.catalog import Catalog
from judge.explain.explain import explain
from judge.explain.variants import BROKEN, Variants
from judge.grading.custom import try_input
from judge.pictures.draw import draw
from judge.sandbox.runtimes.torch import Torch
from judge.sandbox.runtimes.torch_names import covers
from tests.support import RIGHT, double_after, write_problem

DESCRIBE = "def f(x): return [type(x).__name__, str(x.dtype).removeprefix('torch.'), x.shape]"

LOGISTIC = """
import torch

class LogisticRegression:
    def __init__(self, learning_rate=0.01, n_iterations=1000):
        self.rate, self.count = learning_rate, n_iterations
    def sigmoid(self, z):
        return 1 / (1 + (-z).exp())
    def fit(self, X, y):
        X, y = X.double(), y.double()
        self.weights, self.bias, self.losses = torch.zeros(X.shape[1]), torch.zeros(()), []
        for _ in range(self.count):
            z = X @ self.weights + self.bias
            self.losses.append((torch.logaddexp(0 * z, z) - y * z).mean())
            self.weights = self.weights - self.rate * X.T @ (self.sigmoid(z) - y) / len(y)
            self.bias = self.bias - self.rate * (self.sigmoid(z) - y).mean()
        self.weights.requires_grad_()
"""


@pytest.fixture
def problem_of(tmp_path):
    def make(settings, *examples, **files):
        write_problem(tmp_path / "pack/001-f", examples, settings=settings, **files)
        return Catalog([str(tmp_path / "pack")]).find("f")

    return make


@pytest.mark.parametrize(("head", "kind"), [("", "ndarray"), ("import torch\n", "Tensor")])
@pytest.mark.parametrize("dtype", ["float32", "int64", "bool"])
def test_arrays_come_in_their_dtype_and_shape(submit, problem_of, head, kind, dtype):
    shapes = [([[1, 0]], [1, 2]), (1, []), ([], [0]), ({"empty": [2, 0, 3]}, [2, 0, 3])]
    problem = problem_of(f"dtypes: {{x: {dtype}}}", *((x, [kind, dtype, s]) for x, s in shapes))
    assert submit(head + DESCRIBE, problem).verdict == "accepted"


def test_a_list_or_a_dict_holds_several_arrays(submit, problem_of):
    problem = problem_of("dtypes: {x: [float32]}", ([[1, 2], {"w": [[3]]}], [3, [[4]]]))
    code = "import torch\ndef f(x): return x[0].sum(), x[1]['w'].add(1)"
    assert submit(code, problem).verdict == "accepted"


@pytest.mark.parametrize(
    "head",
    [
        '"""\nimport torch\n"""',
        "def check():\n    import torch\nif __name__ == '__main__':\n    check()",
    ],
)
def test_an_import_that_never_runs_leaves_the_arrays_alone(submit, problem_of, head):
    problem = problem_of("dtypes: {x: float32}", ([1], ["ndarray", "float32", [1]]))
    assert submit(f"{head}\n{DESCRIBE}", problem).verdict == "accepted"


@pytest.mark.parametrize(("settings", "dtype"), [("", "float64"), ("dtypes: {x: bool}", "float32")])
def test_the_default_dtype_is_the_problems(submit, problem_of, settings, dtype):
    code = "import torch\ndef f(x): return str(torch.tensor([0.5]).dtype)"
    assert submit(code, problem_of(settings, (1, f"torch.{dtype}"))).verdict == "accepted"


def test_a_tensor_may_come_back_with_its_gradient_attached(submit):
    code = (
        "import torch\ndef double(v): return 2 * torch.tensor(v, dtype=float, requires_grad=True)"
    )
    assert submit(code).verdict == "accepted"


def test_float32_answers_are_shown_with_their_own_digits(submit, problem_of):
    result = submit("def f(x): return x", problem_of("dtypes: {x: float32}", ([0.1], [0.3])))
    assert result.cases[0].trial.got_text == "[0.1]"


def test_narrowing_to_float32_is_named_on_a_float64_problem(submit, catalog):
    code = "import torch\ndef softmax(z):\n    z = torch.tensor(z).float()\n"
    result = submit(f"{code}    return (z - z.logsumexp(0)).exp()", catalog.find("softmax"))
    assert result.diagnosis.startswith("Your code is right but for float(), on line 3.")
    assert result.diagnosis.endswith("Use double().")


def test_a_known_mistake_is_named_in_either_library(submit, catalog):
    code = "import {}\ndef softmax(z): e = L.exp(L.asarray(z, dtype=float)); return e / e.sum()"
    ours, theirs = (
        submit(code.format(f"{name} as L"), catalog.find("softmax")) for name in ("numpy", "torch")
    )
    assert ours.diagnosis
    assert (theirs.diagnosis, theirs.message) == (ours.diagnosis, ours.message)


@pytest.mark.parametrize("head", ["", "import torch\n"])
def test_an_argument_must_be_left_unchanged_where_the_problem_says(submit, problem_of, head):
    problem = problem_of("dtypes: {x: float32}\nunchanged: [x]", ([1], [2]))
    assert submit(f"{head}def f(x): return x + 1", problem).verdict == "accepted"
    result = submit(f"{head}def f(x):\n    x += 1\n    return x", problem)
    assert result.verdict == "wrong_answer"
    assert result.message.startswith("Your code changed x")


@pytest.mark.parametrize(
    ("use", "name"),
    [
        ("torch.softmax(x, 0)", "torch.softmax"),
        ("F.softmax(x, 0)", "torch.nn.functional.softmax"),
        ("torch.nn.Softmax(0)(x)", "torch.nn.Softmax"),
        ("x.softmax(0)", "Tensor.softmax"),
        ("x.clone().cumsum_(0)", "Tensor.cumsum_"),
        ("x.requires_grad_().sum().backward()", "Tensor.backward"),
    ],
)
def test_a_ban_covers_functions_modules_and_methods(submit, problem_of, use, name):
    settings = "dtypes: {x: float32}\nbanned: [torch.softmax, numpy.cumsum, torch.autograd]"
    code = f"import torch, torch.nn.functional as F\ndef f(x):\n    return {use}"
    result = submit(code, problem_of(settings, ([0], [1])))
    assert (result.verdict, result.line) == ("rule_violation", 3)
    assert result.message.startswith(f"{name} would do this exercise")


def test_the_learners_own_method_may_have_a_banned_name(submit, problem_of):
    code = dedent("""
        import torch
        class Mine(torch.nn.Module):
            def softmax(self, x): return x.exp() / x.exp().sum()
        def f(x): return Mine().softmax(x)
    """)
    problem = problem_of("dtypes: {x: float32}\nbanned: [torch.softmax]", ([0], [1]))
    assert submit(code, problem).verdict == "accepted"


@pytest.mark.parametrize(
    ("ban", "covered", "spared"),
    [
        ("torch.layer_norm", "torch.native_layer_norm_backward", "torch.norm"),
        ("torch.cross_entropy", "torch.nn.CrossEntropyLoss", "torch.nn.NLLLoss"),
        ("torch.max_pool2d", "torch.nn.functional.max_pool1d_with_indices", "torch.max"),
        ("torch.nn.MultiheadAttention", "torch.nn.TransformerEncoderLayer", "torch.nn.Linear"),
        ("numpy.matmul", "torch.mv", "torch.mul"),
        ("torch.autograd", "torch.func.grad", "torch.nn.functional.relu"),
        ("torch.nn.init", "torch.nn.init.xavier_normal_", "torch.Tensor.__init__"),
    ],
)
def test_a_ban_covers_only_what_does_the_same(ban, covered, spared):
    assert (covers(ban, covered), covers(ban, spared)) == (True, False)


def test_a_problem_without_numpy_is_without_pytorch(submit, problem_of):
    problem = problem_of("banned: [numpy]", (1, 1))
    assert problem.libraries == ["numpy"]
    assert submit("import torch\ndef f(x): return torch.ones(())", problem).line == 2


@pytest.mark.parametrize(
    ("statement", "advice"),
    [
        ("torch.exp(values)", "Make one first: torch.tensor"),
        ("torch.ones(1, 1) @ torch.ones(1, 1).long()", "doesn't mix dtypes"),
        ("torch.ones(1).sum().backward()", "cut off from the parameters"),
    ],
)
def test_pytorchs_errors_come_with_advice(submit, statement, advice):
    assert advice in submit(double_after(f"import torch; {statement}")).message


def test_a_reference_in_pytorch_makes_a_problem_for_pytorch_alone(submit, problem_of):
    reference = "from torch import Tensor\n\ndef f(x: Tensor): return x.neg()"
    problem = problem_of("dtypes: {x: float32}", ([1], [-1]), reference=reference)
    assert (problem.libraries, problem.starters) == (["torch"], {})
    assert problem.starter.startswith("import torch\nfrom torch import Tensor\n")
    assert submit("def f(x): return x.neg()", problem).verdict == "accepted"


def test_every_starter_in_pytorch_imports_it_and_names_no_numpy_array(catalog):
    # A long hunt's starter is the code to mend, which is in one library.
    for summary in (each for each in catalog.summaries() if not each.bug_count):
        problem = catalog.find(summary.key)
        starter = problem.starters.get("torch", problem.starter)
        compile(starter, summary.slug, "exec")
        assert "import torch" in starter.split("\n")
        assert "ndarray" not in starter


def test_a_pictures_steps_serve_a_class_in_pytorch(sandbox, catalog):
    figures = draw(sandbox, catalog.find("logistic-regression-class"), LOGISTIC, compare=True)
    assert [figure.same for figure in figures] == [True, True]


def test_a_pictures_steps_may_pass_a_tuple_of_arrays_to_pytorch(sandbox, catalog):
    problem = catalog.find("online-softmax-attention")
    figures = draw(sandbox, problem, problem.references["torch"], compare=True)
    assert [figure.same for figure in figures] == [True]


def test_the_learners_own_input_may_be_empty(sandbox, problem_of):
    problem = problem_of("dtypes: {x: int64}", ([1], 1), reference=DESCRIBE)
    given = {"x": json.dumps({"empty": [0, 2]})}
    result = try_input(sandbox, problem, DESCRIBE, given, compare=True)
    assert result.cases[0].trial.got == ["ndarray", "int64", [0, 2]]


def test_without_pytorch_only_code_that_needs_it_is_told_the_command(submit, monkeypatch):
    monkeypatch.setattr(Torch, "is_installed", False)
    result = submit(f"import torch\n{RIGHT}")
    assert result.verdict == "judge_error"
    assert result.message.endswith("PyTorch is not installed. To add it, run: make torch")
    for head in ("try: import torch\nexcept ImportError: pass", '"""\nimport torch\n"""'):
        assert submit(f"{head}\n{RIGHT}").verdict == "accepted"


def test_explain_finds_the_line_and_traces_tensors(sandbox, catalog):
    problem = catalog.find("layer-norm")
    code = problem.references["torch"].replace("z * (dz * z).mean", "z * (dz * z).sum")
    found = explain(sandbox, problem, code, show_worked=True)
    assert [code.split("\n")[line - 1].split()[0] for line in found.lines] == ["dx"]
    traced = {value.name: value for step in found.trace.steps for value in step.values}
    assert (traced["dz"].dtype, traced["dz"].worked) == ("float32", "dz")


def test_an_edit_that_calls_a_banned_method_spoils_no_other_edit(sandbox, make_problem):
    problem = make_problem([([1.0, 3.0], 4.0)], settings="banned: [numpy.mean]")
    code = "import torch\ndef f(x): return torch.tensor(x).{}()".format
    with Variants(sandbox, problem, code("max")) as variants:
        alone = variants.marks_of([code("sum")], problem.examples, 1)
        together = variants.marks_of([code("mean"), code("sum")], problem.examples, 1)
    assert alone != [[BROKEN]]
    assert together == [[BROKEN], *alone]
