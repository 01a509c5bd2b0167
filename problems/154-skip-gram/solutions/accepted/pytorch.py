import torch
from torch.nn.functional import logsigmoid


def skip_gram(V, U, centres, contexts, negatives):
    v, real, fake = V[centres], U[contexts], U[negatives]
    real_scores = torch.einsum("bw,bw->b", v, real)
    fake_scores = torch.einsum("bw,bkw->bk", v, fake)
    losses = -logsigmoid(real_scores) - logsigmoid(-fake_scores).sum(dim=1)

    real_errors = real_scores.sigmoid()[:, None] - 1
    fake_errors = fake_scores.sigmoid()[:, :, None]
    dV, dU = torch.zeros_like(V), torch.zeros_like(U)
    dV.index_add_(0, centres, real_errors * real + (fake_errors * fake).sum(dim=1))
    dU.index_add_(0, contexts, real_errors * v)
    dU.index_add_(0, negatives.flatten(), (fake_errors * v[:, None]).flatten(0, 1))
    return losses.mean(), dV / len(centres), dU / len(centres)
