"""A problem for each recipe in the docs, and a wrong solution for each kind of plot."""

import json
import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs" / "pictures.md"

_CLASS_STEPS = "inputs: [lr]\nsteps: ['made = Classifier(lr, 1).lr']\nresults: [made]\n"

# In the order of the recipes. Each is the name, the source, and an edit that makes it wrong.
RECIPES = {
    "Classifier": (
        """
class Classifier:
    def __init__(self, lr, epochs):
        self.lr, self.epochs, self.losses = lr, epochs, []

    def fit(self, X, y):
        self.w = np.zeros(X.shape[1])
        for _ in range(self.epochs):
            z = X @ self.w
            self.losses.append(np.mean(np.logaddexp(0, z) - y * z))
            self.w -= self.lr * X.T @ (1 / (1 + np.exp(-z)) - y) / len(y)

    def predict(self, X):
        return X @ self.w > 0
""",
        ("- y) / len(y)", "- y) * [1, -0.2] / len(y)"),
    ),
    "principal_axes": (
        "def principal_axes(X):\n    return np.linalg.eigh(np.cov(np.transpose(X)))[1].T\n",
        ("np.transpose(X)", "np.transpose(X)[::-1]"),
    ),
    "anomaly_scores": (
        "def anomaly_scores(X, rows):\n"
        "    return np.sum(((rows - np.mean(X, axis=0)) / np.std(X, axis=0)) ** 2, axis=1)\n",
        (") ** 2,", ").__abs__(),"),
    ),
    "descend": (
        "def descend(start, curvature, lr, count):\n"
        "    return np.array(start) * (1 - 2 * lr * np.array(curvature)) ** count\n",
        ("2 * lr", "lr"),
    ),
    "convolve": (
        "def convolve(image, kernel):\n"
        "    windows = np.lib.stride_tricks.sliding_window_view(image, np.shape(kernel))\n"
        "    return np.sum(windows * kernel, axis=(2, 3))\n",
        ("windows * kernel", "np.abs(windows) ** 2 * kernel"),
    ),
    "suppress": (
        """
def iou(a, b):
    both = np.prod(np.maximum(0, np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])))
    return both / (sum((c[2] - c[0]) * (c[3] - c[1]) for c in (a, b)) - both)

def suppress(boxes, scores, overlap):
    kept = []
    for i in np.argsort(scores)[::-1]:
        if all(iou(boxes[i], boxes[j]) <= overlap for j in kept):
            kept.append(i)
    return kept
""",
        ("[::-1]", ""),
    ),
    "grow": (
        "def grow(table):\n"
        "    return {'ask': 'sky', 'then': {key: {'say': say} for key, say in table.items()}}\n",
        ("'say': say", "'say': 'go'"),
    ),
}

# For each kind: a bundled problem or a recipe that has it, and an edit of its reference.
WRONG = {
    "curve": ("fit_line", "slope, intercept = correct(*args); return slope, intercept + 2"),
    "loss": ("fit_linear", "X, y, lr, epochs = args; return correct(X, y, lr / 2, epochs)"),
    "regions": ("fit_logistic", "w, b = correct(*args); return w, b + 2"),
    "surface": ("linear_gradients", "dw, db = correct(*args); return dw, -db"),
    "scatter": ("standardize", "return correct(args[0], args[0])[0], correct(args[1], args[1])[0]"),
    "clusters": ("kmeans", "return correct(args[0], args[1], 1)"),
    "bars": ("softmax", "return correct([-logit for logit in args[0]])"),
    "heatmap": ("dense_forward", "return correct(*args[:3], 'linear')"),
    "tree": ("build_tree", "return correct(args[0], args[1], args[2] - 1)"),
    "boxes": ("suppress", "return correct(args[0], [-score for score in args[1]], args[2])"),
}


def wrapped(problem, body):
    """A solution whose function is `body`, which may call the reference as `correct(*args)`."""
    name = problem.function
    renamed = re.sub(rf"\b{name}\(", "correct(", problem.reference)
    return f"{renamed}\n\ndef {name}(*args):\n    {body}\n"


def write_problem(pack, number, function, source, front_matter):
    folder = pack / f"{number:03}-{function.lower().replace('_', '-')}"
    folder.mkdir(parents=True)
    heading = f"---\ntitle: A sample\nfunction: {function}\n{front_matter}---\n\nWrite it.\n"
    (folder / "description.md").write_text(heading, encoding="utf-8")
    (folder / "solution.py").write_text(f"import numpy as np\n\n{source}")
    parameters = re.search(rf"def {function}\((.*)\)", source)
    args = [1] * (parameters[1].count(",") + 1 if parameters else 1)
    cases = {"examples": [{"name": "One", "args": args, "expected": 1}]}
    (folder / "tests.json").write_text(json.dumps(cases))
    return folder


def write_recipes(pack):
    recipes = DOCS.read_text(encoding="utf-8").partition("## Recipes")[2]
    blocks = re.findall(r"```yaml\n(.*?)```", recipes, re.DOTALL)
    for number, (function, block) in enumerate(zip(RECIPES, blocks, strict=True), 901):
        steps = _CLASS_STEPS if function[0].isupper() else ""
        write_problem(pack, number, function, RECIPES[function][0], steps + block)
    return pack
