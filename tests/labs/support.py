"""A small lab of the tests' own: tell the long beans from the short."""

from pathlib import Path
from textwrap import dedent, indent

from judge.catalog.catalog import Catalog

BUNDLED = Path(__file__).parents[2] / "problems"
SETTINGS = """\
metric = "accuracy"
[bars]
baseline = 0.5
fair = 0.7
pass = 0.9
strong = 1
[rows]
training = 20
validation = 12
held_out = 8
[data]
file = "beans.csv"
target = "kind"
"""
REGRESSION = (
    SETTINGS.replace('"accuracy"', '"RMSE"')
    .replace("0.5\nfair = 0.7\npass = 0.9\nstrong = 1", "12\npass = 2\nstrong = 1")
    .replace('"kind"', '"serial"\nfeatures = ["length"]')
)
# Sorted by class. No two rows have the same serial number.
BEANS = "length,serial,kind\n" + "".join(
    f"{10 * (row >= 20) + row / 100},{7000 + row},{'long' if row >= 20 else 'dwarf'}\n"
    for row in range(40)
)


def model(predict="return (X[:, 0] > 5) * 1", fit="pass", top="import numpy as np"):
    """The body of `fit` begins on line 4."""
    fit, predict = (indent(dedent(body).strip("\n"), " " * 8) for body in (fit, predict))
    methods = f"    def fit(self, X, y=None):\n{fit}\n    def predict(self, X):\n{predict}"
    return f"{top}\nclass Model:\n{methods}\n"


RIGHT = model()
STARTER = model("return np.zeros(len(X))")


def write_lab(pack, settings=SETTINGS, **files):
    """Each file is named with `_` for its dot."""
    (folder := pack / "009-beans").mkdir(parents=True, exist_ok=True)
    usual = {
        "description_md": "---\ntitle: Beans\nfunction: Model\n---\nSort them.",
        "lab_toml": settings,
        "solution_py": RIGHT,
        "starter_py": STARTER,
        "beans_csv": BEANS,
    }
    for name, content in (usual | files).items():
        file = folder / ".".join(name.rsplit("_", 1))
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def lab_in(pack, settings=SETTINGS, **files):
    write_lab(pack, settings, **files)
    return Catalog([str(pack)]).find("beans")
