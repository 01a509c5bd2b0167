import math


class BernoulliNaiveBayes:
    def __init__(self, alpha=1.0):
        self.alpha = alpha
        self.classes = None
        self.class_prior = None
        self.feature_prob = None

    def fit(self, X, y):
        X = X.tolist()
        y = y.tolist()
        a = self.alpha
        self.classes = sorted(set(y))
        self.class_prior = []
        self.feature_prob = []
        for c in self.classes:
            nc = y.count(c)
            self.class_prior.append(nc / len(y))
            ps = []
            for j in range(len(X[0])):
                ones = 0
                for i in range(len(X)):
                    if y[i] == c:
                        ones += X[i][j]
                ps.append((ones + a) / (nc + 2 * a))
            self.feature_prob.append(ps)

    def predict(self, X):
        out = []
        for x in X:
            best = None
            top = -999
            for k in range(len(self.classes)):
                s = math.log(self.class_prior[k])
                for j in range(len(x)):
                    p = self.feature_prob[k][j]
                    if x[j] == 1:
                        s += math.log(p)
                    else:
                        s += math.log(1 - p)
                if s > top:
                    top = s
                    best = self.classes[k]
            out.append(best)
        return out
