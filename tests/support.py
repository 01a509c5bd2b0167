"""Small problems and programs for the tests of the judge."""

import json
from textwrap import dedent, indent

from hypothesis import settings

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)

RIGHT = "def double(values):\n    return [2 * value for value in values]\n"

# In the first hidden case of the fixture problem `double`, and nowhere else.
HIDDEN_NUMBER = 731731


def double_after(statements):
    """A right solution that first runs `statements`, which begin on line 2."""
    body = indent(dedent(statements).strip("\n"), "    ")
    return f"def double(values):\n{body}\n    return [2 * value for value in values]\n"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{old!r} must occur once in {path.name}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def write_problem(folder, examples, hidden=(), *, settings="", reference="def f(x): return x"):
    """A problem about `f(x)`. Each case is a pair of `x` and the expected value."""

    def rows(label, cases):
        return [
            {"name": f"{label} {number}", "args": [x], "expected": expected}
            for number, (x, expected) in enumerate(cases, 1)
        ]

    folder.mkdir(parents=True)
    (folder / "description.md").write_text(f"---\ntitle: F\nfunction: f\n{settings}\n---\nDo it.")
    (folder / "solution.py").write_text(reference)
    cases = {"examples": rows("Example", examples), "hidden": rows("Hidden", hidden)}
    (folder / "tests.json").write_text(json.dumps(cases))


def outcomes(result):
    return [case.outcome for case in result.cases]


def link_to(folder, markdown, files=None):
    """Adds a paragraph to a problem's statement, and these texts to its folder."""
    with (folder / "description.md").open("a") as description:
        description.write(f"\n{markdown}\n")
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
