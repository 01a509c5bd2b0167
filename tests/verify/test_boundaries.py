"""Code that is wrong only right beside a decision boundary gets an input that shows it."""

from judge.formats import compile_folder
from judge.models.problem import Call
from judge.verify.pool import choose_pool
from judge.verify.proof import Proof
from judge.verify.subject import Subject
from tests.support import write_problem


def test_the_pool_gets_an_input_beside_the_boundary(sandbox, tmp_path):
    folder = tmp_path / "pack/001-f"
    write_problem(folder, [(0, True)], reference="def f(x): return 3 * x < 1")
    (folder / "domain.toml").write_text("[inputs]\nx = { min = -9, max = 9 }")
    (folder / "proof.py").write_text("def oracle(x): return x < 1 / 3")
    problem = compile_folder(folder, "pack", updating=True).problem
    subject = Subject(sandbox, problem, Proof(folder / "proof.py", problem))
    calls = [Call(args=[x / 2], expected=x < 1) for x in range(-4, 5)]
    near = [call for call in choose_pool(subject, calls, []) if call not in calls]
    distances = sorted(abs(call.args[0] - 1 / 3) for call in near)
    # One is for `isclose`, and a nearer one for float32.
    assert 1e-10 < distances[0] < 3e-8 < distances[-1] < 2e-6
    assert all(call.answer == (call.args[0] < 1 / 3) for call in near)
