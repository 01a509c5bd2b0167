"""Small problems of our own, written in Deep-ML's layout."""

import json

SPREAD = "def spread(rows):\n    return [max(row) - min(row) for row in rows]\n"
STARTER = "def spread(rows: np.ndarray):\n\t# Yours to write.\n\tpass\n"
TESTS = [
    ("print(spread([[1, 4], [2, 2.5]]))", "[3.  0.5]"),
    ("\nrows = np.array([[0.125, 7.25, 3]])\nprint(spread(rows))", "array([7.125])"),
]
META = {
    "id": "7",
    "title": "Spread of <b>each</b> row",
    "difficulty": "Easy",
    "category": "descriptive statistics",
    "video": "https://video.example/spread",
    "likes": "0",
    "contributor": [
        {"name": "<i>First</i>", "profile_link": "https://profiles.example/first"},
        {"name": "Second", "profile_link": "javascript:alert(1)"},
    ],
}
DESCRIPTION = r"""Return $r_i$ for each row \( i \), where
$$
r_i
= \max_j a_{ij}

- \min_j a_{ij}
$$
and so \[ r_i \ge 0 \]

<script>document.title = "taken"</script> [Go](javascript:alert(1))
"""
EXAMPLE = {"input": "rows = [[2, 8]]", "output": "[6]", "explanation": "It is 2*4*1 less 2."}


def write_question(folder, *, solution=SPREAD, starter=STARTER, tests=TESTS):
    files = {
        "meta.json": json.dumps(META),
        "description.md": DESCRIPTION,
        "learn.md": "# Ranges\n\nOne outlier decides \\(r_i\\).",
        "example.json": json.dumps(EXAMPLE),
        "starter_code.py": starter,
        "solution.py": solution,
        "tests.json": json.dumps([{"test": t, "expected_output": e} for t, e in tests], indent=1),
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def write_checkout(root):
    """One sound question, among the other things that a checkout holds."""
    write_question(root / "questions/7_row-spread")
    write_question(root / "questions/_template")
    write_question(root / "old_repo/8_retired")
    return root
