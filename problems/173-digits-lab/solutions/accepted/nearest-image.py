import numpy as np


class DigitClassifier:
    def fit(self, X, y):
        self.images, self.digits = X, y

    def predict(self, X):
        return [self.digits[np.argmin(((self.images - image) ** 2).sum(axis=1))] for image in X]
