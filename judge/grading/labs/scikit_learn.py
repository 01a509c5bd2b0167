"""A program that prints one of scikit-learn's data sets as JSON: a pair for each row."""

import json
import sys

from sklearn import datasets

if __name__ == "__main__":
    name = sys.argv[1]
    options = {"scaled": False} if name == "diabetes" else {}
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True, **options)
    print(json.dumps(list(zip(X.tolist(), y.tolist(), strict=True))))
