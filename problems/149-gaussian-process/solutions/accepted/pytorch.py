import math

import torch


def gaussian_process(X, y, X_new, length, signal, noise):
    def kernel(A, B):
        return signal * torch.exp(-(A[:, None] - B).square().sum(-1) / (2 * length**2))

    root = torch.linalg.cholesky(kernel(X, X) + noise * torch.eye(len(X)))
    targets = torch.linalg.solve_triangular(root, y[:, None], upper=False)[:, 0]
    links = torch.linalg.solve_triangular(root, kernel(X, X_new), upper=False)
    log_det = 2 * root.diagonal().log().sum()
    log_evidence = -(targets @ targets + log_det + len(X) * math.log(2 * math.pi)) / 2
    return targets @ links, signal - links.square().sum(0), log_evidence
