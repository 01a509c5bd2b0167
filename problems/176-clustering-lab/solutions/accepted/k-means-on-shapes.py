import numpy as np


def shapes(X):
    logs = np.log(X)
    return logs - logs.mean(axis=1, keepdims=True)


def distances(points, centres):
    return ((points[:, None] - centres) ** 2).sum(axis=2)


class BeanClusterer:
    def fit(self, X):
        points, best = shapes(X), np.inf
        for _ in range(10):
            centres = points[np.random.choice(len(points), 4, replace=False)]
            for _ in range(15):
                nearest = distances(points, centres).argmin(axis=1)
                for k in np.unique(nearest):
                    centres[k] = points[nearest == k].mean(axis=0)
            spread = distances(points, centres).min(axis=1).sum()
            if spread < best:
                best, self.centres = spread, centres

    def predict(self, X):
        return distances(shapes(X), self.centres).argmin(axis=1)
