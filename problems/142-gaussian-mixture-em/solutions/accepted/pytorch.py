import torch


def em_step(X, weights, means, covariances, reg):
    roots = torch.linalg.cholesky(covariances)
    components = torch.distributions.MultivariateNormal(means, scale_tril=roots)
    log_joint = weights.log() + components.log_prob(X[:, None])
    shares = log_joint.softmax(1)

    counts = shares.sum(0)
    means = shares.T @ X / counts[:, None]
    gaps = X[:, None] - means
    scatter = torch.einsum("nk,nki,nkj->kij", shares, gaps, gaps)
    covariances = scatter / counts[:, None, None] + reg * torch.eye(X.shape[1])
    return counts / len(X), means, covariances, log_joint.logsumexp(1).mean()
