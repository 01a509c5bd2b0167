"""A small problem with axes to name, and right solutions to it."""

import json
from textwrap import dedent, indent

from judge.catalog.catalog import Catalog
from judge.formats.native.generated import domain_hash, read_domain

DOMAIN = """
[sizes]
rows = [1, 5]
steps = [1, 4]

[inputs]
X = { shape = ["rows", "steps"], min = -9, max = 9 }
k = { type = "integer", min = 1, max = "rows" }
flag = { values = [false, true] }
"""


def solution(statements="pass", imports="import numpy as np"):
    """Right, after `statements`, which begin on line 3."""
    body = indent(dedent(statements).strip("\n"), "    ")
    return f"{imports}\ndef f(X, k, flag):\n{body}\n    return X.sum(1)\n"


def make_problem(root, settings, reference=None, domain_code=""):
    (folder := root / "pack" / "1-f").mkdir(parents=True)
    example = {"name": "Two rows", "args": [[[1.0, 2.0], [3.0, 4.0]], 1, False], "expected": [3, 7]}
    hidden = {"name": "One row", "args": [[[5.0]], 1, True], "expected": [5]}
    files = {
        "description.md": f"---\ntitle: F\nfunction: f\narrays: [X]\n{settings}\n---\nDo it.",
        "solution.py": reference or solution(),
        "tests.json": json.dumps({"examples": [example], "hidden": [hidden]}),
        "domain.toml": DOMAIN,
        "domain.py": domain_code or "pass",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    made_from = domain_hash(read_domain(folder / "domain.toml", None), files["domain.py"])
    (folder / "inputs.json").write_text(json.dumps({"made_from": made_from}))
    return Catalog([str(folder.parent)]).find("f")
