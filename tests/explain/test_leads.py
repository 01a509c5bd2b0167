"""A lead is true or is not given, on code that is written unlike the references."""

import pytest

from judge.explain.explain import explain
from judge.explain.marks import BROKEN, RETURNED, Mark
from judge.explain.places import Places
from tests.explain.test_array_slips import mended
from tests.explain.test_search import changed

GROUPS = """\
import torch
def group_totals(x, ids, groups):
    sums = torch.zeros(groups, x.shape[1]).index_add(0, ids, x)
    counts = torch.bincount(ids, minlength=groups)
    return sums, sums / counts.clamp(min=1)[:, None]
"""
GRADIENTS = """\
import torch
def layer_norm(x, gamma, beta, eps):
    c = x - x.mean(-1, keepdim=True)
    return gamma * c / ((c * c).mean(-1, keepdim=True) + eps).sqrt() + beta
def layer_norm_backward(x, gamma, eps, dy):
    c = x - x.mean(-1, keepdim=True)
    std = ((c * c).mean(-1, keepdim=True) + eps).sqrt()
    g = dy * gamma
    dx = (g - g.mean(-1, keepdim=True)) / std
    dgamma = (dy * x).sum((0, 1))
    return dx, dgamma, dy.sum((0, 1))
"""
EMBEDDING = """\
import torch
def embedding_backward(ids, dy, vocab, padding_id):
    grad = torch.zeros(vocab, dy.shape[2])
    for token, g in zip(ids.squeeze(0), dy.squeeze(0)):
        i = token.item()
        if i != padding_id:
            grad[i] += g
    return grad
"""
LASSO = """\
import numpy as np
def lasso(X, y, alpha, sweeps):
    Xc, yc, w = X - X.mean(0), y - y.mean(), np.zeros(X.shape[1])
    z = (Xc ** 2).mean(0)
    for j in [*np.flatnonzero(z)] * sweeps:
        rho = Xc[:, j] @ (yc - Xc @ w) / len(X)
        w[j] = np.sign(rho) * max(abs(rho) - alpha, 0) / z[j]
    return w, float(y.mean() - X.mean(0) @ w)
"""
PRODUCTS = """\
import numpy as np
def three_products(x, y, w):
    return (x * y).sum(2), np.einsum('bti,btj->ij', x, y), x @ w @ y.swapaxes(1, 2)
"""
ENTROPY = """\
import torch
def cross_entropy(logits, targets):
    z = logits - logits.amax(1, keepdim=True)
    total = z.exp().sum(1)
    grad = z.exp() / total[:, None]
    grad[torch.arange(len(grad)), targets] -= 1
    return (total.log() - z.gather(1, targets[:, None])[:, 0]).mean().item(), grad / len(z)
"""
RIDGE = """\
import torch
def ridge(X, y, alpha):
    Xc = X - X.mean(0)
    gram = Xc.T @ Xc
    w = torch.linalg.solve(gram + alpha * torch.eye(len(gram)), Xc.T @ (y - y.mean()))
    return w, float(y.mean() - X.mean(0) @ w)
"""
QUANTISE = """\
import torch
def quantise(w, symmetric):
    low, high = w.amin(dim=1).clamp(max=0), w.amax(dim=1).clamp(min=0)
    scale = w.abs().amax(dim=1) / 127 if symmetric else (high - low) / 255
    scale[scale == 0] = 1
    zero = torch.zeros_like(scale) if symmetric else -128 - torch.round(low / scale)
    q = torch.round(w / scale[:, None]) + zero[:, None]
    return q.to(torch.int8), scale, zero.to(torch.int8)
def dequantise(q, scale, zero):
    return scale[:, None] * (q.long() - zero[:, None])
"""
# The problem, right code, then the right text and the wrong.
SLIPS = {
    "no minlength": ("scatter-add", GROUPS, ", minlength=groups", ""),
    "a letter of einsum": ("einsum", PRODUCTS, "btj->ij", "btj->ji"),
    "an index assigned to": ("cross-entropy", ENTROPY, "torch.arange(len(grad))", ":"),
    "no identity matrix": ("ridge-regression", RIDGE, " * torch.eye(len(gram))", ""),
    "8 bits that wrap round": ("int8-quantisation", QUANTISE, "q.long()", "q"),
}


@pytest.fixture
def explained(sandbox, catalog):
    return lambda name, code: explain(sandbox, catalog.find(name), code, show_worked=False)


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_slip_is_undone_where_it_was_made(sandbox, catalog, slip):
    name, right, *change = slip
    assert mended(sandbox, catalog.find(name), changed(right, *change)) == right


def test_a_sign_is_mended_where_it_is_wrong_and_not_offset_a_line_earlier(explained):
    code = changed(
        RIDGE,
        "    return w, float(y.mean() - X.mean(0) @ w)",
        "    shift = X[0] @ w - Xc[0] @ w - 1\n    return w, float(y.mean() - 1 + shift)",
    )
    assert explained("ridge-regression", code).lines == [7]


def test_an_edit_that_only_hides_an_error_is_no_lead(explained):
    assert explained("embedding-backward", EMBEDDING).lines == []


@pytest.mark.parametrize(
    ("name", "code", "named"),
    [("lasso", LASSO, "from the residual"), ("layer-norm", GRADIENTS, "from x itself")],
    ids=["one", "two"],
)
def test_an_edit_that_helps_but_undoes_no_named_mistake_is_no_lead(explained, name, code, named):
    found = explained(name, code)
    assert named in " ".join(found.diagnoses)
    assert found.lines == []


def test_a_mistake_in_a_random_answer_is_named_as_one_possible_cause(submit, catalog):
    problem = catalog.find("k-means-plus-plus")
    mistake = problem.mistakes[0]
    diagnosis = submit(mistake.source, problem).diagnosis
    assert diagnosis.startswith(f"{mistake.says} Another mistake can look the same")


def test_far_fetched_edits_wait_where_likelier_ones_did_nothing_or_did_harm():
    def mark(*right, value):
        return Mark(frozenset([RETURNED, *right]), {"gradient": value})

    before = mark("loss", value=1)
    outcomes = [before, mark(value=2), mark("loss", value=2), BROKEN]
    places = Places(before)
    for start, after in [*enumerate(outcomes)] * 3:
        places.note([(start, 9, "likely")], after)
    edits = [(3, [(0, 9, "likely")]), *((5, [(start, 9, "far")]) for start in range(4))]
    assert [splices[0][0] for _, splices in places.in_order(edits)] == [0, 2, 3, 0, 1]
