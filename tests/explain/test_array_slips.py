"""Each slip is planted in a right solution, and the edit must give that solution back."""

import pytest

from judge.explain.explain import explain
from tests.explain.test_search import changed, with_edits

# The problem, then the right text and the wrong.
TORCH = {
    "no dim": ("dpo", "* chosen_mask).sum(dim=-1)", "* chosen_mask).sum()"),
    "no keepdim": ("top-k-and-top-p", "sum(dim=-1, keepdim=True)", "sum(dim=-1)"),
    "an ascending sort": ("top-k-and-top-p", "stable=True, descending=True", "stable=True"),
    "a positional dim": ("kl-estimators", ".gather(-1,", ".gather(1,"),
    "the wrong transpose": ("multi-head-attention", "v).transpose(1, 2)", "v).transpose(0, 2)"),
    "no unsqueeze": ("grpo", "advantages.unsqueeze(-1)", "advantages"),
    "a biased deviation": ("grpo", "keepdim=True", "keepdim=True, unbiased=False"),
    "the wrong correction": ("layer-norm", "correction=0", "correction=1"),
    "the wrong bound": ("int8-quantisation", "clamp(max=0)", "clamp(min=0)"),
    "max for clamp": ("masked-next-token-loss", "targets.clamp(min=0)", "torch.max(targets, 0)"),
    "a shifted slice": ("masked-next-token-loss", "labels[:, 1:]", "labels[:, :-1]"),
    "no ~": ("ppo-clipped-loss", "held | ~mask", "held | mask"),
    "swapped branches": ("masked-next-token-loss", "counts, -picked, 0", "counts, 0, -picked"),
    "sum for mean": ("distillation", "hard).mean()", "hard).sum()"),
}
NUMPY = {
    "one wrong axis twice": (
        "multi-head-attention",
        *("max(axis=-1", "max(axis=-2", "sum(axis=-1", "sum(axis=-2"),
    ),
    "swapped sizes": ("multi-head-attention", "batch, time, heads, d)", "batch, d, heads, time)"),
    "no new axis": ("grpo", "advantages[..., None]", "advantages"),
    "PyTorch's keyword": ("perplexity", "mask.sum(axis=1)", "mask.sum(dim=1)"),
}
LORA = """\
import copy

import torch


class LoRALinear(torch.nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.base, self.scale = base.requires_grad_(False), alpha / rank
        self.A = torch.nn.Parameter(torch.randn(rank, base.in_features))
        self.B = torch.nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, x):
        return self.base(x) + self.scale * x @ self.A.T @ self.B.T

    def merge(self):
        merged = copy.deepcopy(self.base).requires_grad_()
        merged.weight.add_(self.scale * self.B @ self.A)
        return merged
"""


def mended(sandbox, problem, code):
    found = explain(sandbox, problem, code, show_worked=False, show_edits=True)
    return with_edits(code, found.edits)


@pytest.mark.parametrize("slip", TORCH.values(), ids=TORCH)
def test_a_slip_in_pytorch_is_mended(sandbox, catalog, slip):
    problem = catalog.find(slip[0])
    right = problem.references["torch"]
    assert mended(sandbox, problem, changed(right, *slip[1:])) == right


@pytest.mark.parametrize("slip", NUMPY.values(), ids=NUMPY)
def test_a_slip_in_batched_numpy_is_mended(sandbox, catalog, slip):
    problem = catalog.find(slip[0])
    assert mended(sandbox, problem, changed(problem.reference, *slip[1:])) == problem.reference


def test_a_missing_detach_is_added_in_pytorch(sandbox, catalog):
    right = changed(LORA, "weight.add_", "weight.detach().add_")
    assert mended(sandbox, catalog.find("lora"), LORA) == right


def test_pytorchs_max_along_a_dim_is_asked_for_its_values(sandbox, catalog):
    problem = catalog.find("int8-quantisation")
    wrong = changed(problem.references["torch"], "w.amax(dim=1)", "w.max(dim=1)")
    assert mended(sandbox, problem, wrong) == changed(wrong, "w.max(dim=1)", "w.max(dim=1).values")
