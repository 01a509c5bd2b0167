import numpy as np

Mixture = tuple[np.ndarray, np.ndarray, np.ndarray]


def log_densities(X: np.ndarray, mixture: Mixture) -> np.ndarray:
    """Of each group and row together, but for a constant."""
    shares, means, covariances = mixture
    gaps = X - means[:, None]
    distances = (gaps @ np.linalg.inv(covariances) * gaps).sum(axis=2)
    return (np.log(shares) - np.linalg.slogdet(covariances)[1] / 2)[:, None] - distances / 2


def expectation_maximisation(X: np.ndarray, means: np.ndarray) -> tuple[float, Mixture]:
    mixture = np.full(len(means), 1 / len(means)), means, np.cov(X.T)[None] / 4
    for _ in range(30):
        logs = log_densities(X, mixture)
        likelihoods = np.logaddexp.reduce(logs)
        belonging = np.exp(logs - likelihoods)
        sizes = belonging.sum(axis=1)
        means = belonging @ X / sizes[:, None]
        gaps = X - means[:, None]
        scatter = (belonging[:, :, None] * gaps).mT @ gaps + 0.01 * np.eye(X.shape[1])
        mixture = sizes / len(X), means, scatter / sizes[:, None, None]
    return likelihoods.sum(), mixture


class BeanClusterer:
    """A mixture of four Gaussians with full covariances: the likeliest of several starts."""

    def fit(self, X: np.ndarray) -> None:
        rng = np.random.default_rng()
        fits = [expectation_maximisation(X, rng.choice(X, 4, replace=False)) for _ in range(8)]
        _, self.mixture = max(fits, key=lambda fit: fit[0])

    def predict(self, X: np.ndarray) -> np.ndarray:
        return log_densities(X, self.mixture).argmax(axis=0)
