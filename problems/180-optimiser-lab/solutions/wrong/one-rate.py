class OwnOptimiser:
    def __init__(self, steps):
        pass

    def step(self, weights, gradient):
        return weights - 0.002 * gradient
