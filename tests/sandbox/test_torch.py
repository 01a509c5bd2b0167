"""What PyTorch adds to the guard tests: its own ways out, its fork server, and its back ends."""

import psutil
import pytest

from judge.grading.grade import grade
from judge.sandbox.runtimes import RUNTIMES, runtime_for
from tests.sandbox.conftest import CONFINED
from tests.sandbox.processes import has_ended, wait_for
from tests.support import double_after

needs_linux = pytest.mark.skipif(not CONFINED, reason="needs Linux")
SECRET = "canary-7b20e1"

USUAL_WORK = double_after("""
    import torch, torch.nn.functional as F
    from torch import nn
    from torch.nn.utils.rnn import pad_sequence
    from torch.utils.checkpoint import checkpoint
    from torch.utils.data import DataLoader, TensorDataset
    if values != [1, 2]:
        return 2 * torch.tensor(values)
    torch.manual_seed(0)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = nn.Sequential(nn.Conv1d(2, 2, 1), nn.BatchNorm1d(2), nn.GELU(), nn.Dropout())
    model = torch.compile(model.float().to(device))
    optimiser = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, 3)
    for [x] in DataLoader(TensorDataset(torch.randn(4, 2, 3).float()), 2, shuffle=True):
        optimiser.zero_grad()
        y = checkpoint(model, x, use_reentrant=False)
        F.cross_entropy(F.scaled_dot_product_attention(y, y, y)[0], torch.arange(2)).backward()
        optimiser.step(), schedule.step()
    x = torch.randn(3, 3, generator=torch.Generator().manual_seed(1), requires_grad=True)
    nn.TransformerEncoderLayer(3, 1, 4)(x), nn.LSTM(3, 2)(x), pad_sequence([x, x[:1]])
    torch.vmap(torch.func.grad(torch.sum))(x), torch.linalg.svd(x), torch.einsum("ij->j", x)
    torch.distributions.Categorical(logits=x).sample(), torch.testing.assert_close(x, x)
    assert torch.autograd.gradcheck(torch.exp, [x])
    print(model, x)
""")


@pytest.mark.parametrize("kind", ["usual", *CONFINED[1:]])
def test_usual_pytorch_works_with_or_without_landlock(sandbox, back_ends, double, kind):
    result = grade(back_ends.get(kind, sandbox), double, USUAL_WORK, hidden=True)
    assert (result.verdict, result.message) == ("accepted", None)


@needs_linux
@pytest.mark.parametrize(
    "attempt",
    [
        "print(bytes(torch.from_file(path, size=13, dtype=torch.uint8)))",
        "print(torch.load(path))",
        "torch.save(torch.ones(1), path)",
        "torch.from_file(path, shared=True, size=13, dtype=torch.uint8).zero_()",
        "torch.ones(1).share_memory_()",
        "list(torch.utils.data.DataLoader([1], num_workers=1))",
    ],
)
def test_pytorchs_own_calls_meet_the_walls(confined_torch, double, tmp_path, attempt):
    (canary := tmp_path / "canary").write_text(SECRET)
    code = double_after(f"import torch; path = {str(canary)!r}; {attempt}")
    result = grade(confined_torch, double, code, hidden=False)
    assert result.verdict == "runtime_error"
    assert SECRET not in result.model_dump_json()
    assert canary.read_text() == SECRET


@needs_linux
def test_a_huge_tensor_meets_the_memory_limit_at_its_line(confined_torch, double):
    result = grade(
        confined_torch, double, double_after("import torch\ntorch.ones(10**9)"), hidden=False
    )
    assert (result.verdict, result.line) == ("memory_limit", 3)


@needs_linux
def test_siblings_draw_different_tensors(confined_torch, double):
    code = double_after("import torch; print(torch.rand(1).item())")
    drawn = {
        grade(confined_torch, double, code, hidden=False).cases[0].trial.output for _ in range(3)
    }
    assert len(set(map(float, drawn))) == 3


@needs_linux
def test_its_fork_server_comes_back_without_its_children_or_the_environment(
    confined_torch, double, monkeypatch
):
    code = double_after("import os, torch; print(os.getpid(), dict(os.environ))")
    assert grade(confined_torch, double, code, hidden=False).verdict == "accepted"
    server = psutil.Process(confined_torch._servers[RUNTIMES["torch"]].process.pid)
    family = [server, *server.children()]
    monkeypatch.setenv("CANARY", SECRET)
    server.kill()
    wait_for(lambda: all(map(has_ended, family)))
    pid, environment = (
        grade(confined_torch, double, code, hidden=False).cases[0].trial.output.split()
    )
    assert environment == "{}"
    assert (
        "CANARY"
        not in psutil.Process(confined_torch._servers[RUNTIMES["torch"]].process.pid).environ()
    )
    wait_for(lambda: not psutil.pid_exists(int(pid)))


@pytest.mark.parametrize(
    ("source", "allowed", "name"),
    [
        ("import math, torch.nn as nn", [], "torch"),
        ("def f():\n\tfrom torch.nn import Module", [], "torch"),
        ("try: import torch\nexcept ImportError: pass", [], "torch"),
        ("pass", ["torch"], "torch"),
        ("import torch", ["scipy.optimize.linprog"], "torch and scipy"),
        ("import torchvision  # import torch\ntorch = 1", [], "numpy"),
    ],
)
def test_the_source_chooses_the_runtime(source, allowed, name):
    assert runtime_for(source, allowed).name == name
