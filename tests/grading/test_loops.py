"""A loop over a named axis is told by counting, whatever its spelling, and nothing else is."""

import pytest

from judge.catalog.catalog import BrokenProblem
from judge.explain.explain import explain
from judge.grading.domain.resizing import Resizer
from judge.grading.grade import grade
from judge.grading.loops import looping_of
from judge.verify.loops import check_vectorised
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject
from tests.grading.looping import make_problem, solution

REQUIRED = "vectorise: [rows]\nmust_vectorise: true"


@pytest.fixture(scope="module")
def required(tmp_path_factory):
    return make_problem(tmp_path_factory.mktemp("required"), REQUIRED)


@pytest.fixture(scope="module")
def optional(tmp_path_factory):
    return make_problem(tmp_path_factory.mktemp("optional"), "vectorise: [rows]")


LOOPS = {
    "for": ("for row in X:\n    row.sum()", 3),
    "for on one line": ("for row in X: pass", 3),
    "while": ("i = 0\nwhile i < len(X):\n    i += 1", 4),
    "inner": ("for column in X.T:\n    for x in column:\n        pass", 4),
    "outer": ("for row in X:\n    for x in row:\n        pass", 3),
    "comprehension": ("[row for row in X]", 3),
    "generator": ("sum(row[0] for row in X)", 3),
    "generator that yields nothing": ("list(row for row in X if row[0] > 99)", 3),
    "map with a lambda": ("list(map(lambda row: row[0], X))", 3),
    "map with NumPy's": ("list(map(np.mean, X))", 3),
    "vectorize": ("np.vectorize(lambda x: x)(X)", 3),
    "vectorize a built-in": ("np.vectorize(abs)(X)", 3),
    "apply_along_axis": ("np.apply_along_axis(np.sum, 1, X)", 3),
    "apply a built-in": ("np.apply_along_axis(sum, 1, X)", 3),
    "recursion": ("def go(X):\n    if len(X):\n        go(X[1:])\ngo(X)", 5),
    "halves": ("def go(n):\n    return n < 2 or go(n // 2) + go(n - n // 2)\ngo(len(X))", 4),
    "helper": ("def g(x):\n    return np.sum(x)\ng(X)\nfor row in X:\n    g(row)", 6),
    "some rows": ("for i in np.flatnonzero(X[:, 0] > X[:, 1]):\n    pass", 3),
    "under a flag": ("if flag:\n    [row for row in X]", 4),
    "under no flag": ("if not flag:\n    [row for row in X]", 4),
    "and then an error": ("[row for row in X]\nassert len(X) < 6", 3),
}
NO_LOOPS = {
    "another axis": "for t in range(X.shape[1]):\n    X[:, t].sum()",
    "another integer": "[X + i for i in range(k)]",
    "a branch that long inputs take": "if len(np.unique(X)) > 9:\n    [0 for _ in range(3)]",
    "a branch in a fixed loop": """
        for t in np.linspace(-4, 4, 500):
            if (abs(X - t) < 0.005).any():
                [np.sum(X) for _ in range(3)]
        """,
    "until convergence": "v = 1 + abs(X).max()\nwhile v > 1e-9:\n    v /= 2",
    "doubling": "n = 1\nwhile n < len(X):\n    n *= 2",
    "blocks": "[X[i : i + 16] for i in range(0, len(X), 16)]",
    "printing": "print(X)",
    "a library's own loop": "np.unique(X.T, axis=0), np.array_split(X, len(X))",
    "only the stated sizes": "assert len(X) < 6",
}


@pytest.mark.parametrize(("statements", "line"), LOOPS.values(), ids=LOOPS)
def test_a_loop_is_rejected_with_its_line_and_axis(sandbox, required, statements, line):
    result = grade(sandbox, required, solution(statements), hidden=False)
    assert (result.verdict, result.line) == ("rule_violation", line)
    assert result.message.startswith(f"Line {line} is a Python loop over rows")


@pytest.mark.parametrize("statements", NO_LOOPS.values(), ids=NO_LOOPS)
def test_other_code_is_accepted(sandbox, required, statements):
    assert grade(sandbox, required, solution(statements), hidden=True).verdict == "accepted"


def test_run_submit_and_explain_agree(sandbox, required):
    code = solution("[row for row in X]")
    run, submit = (grade(sandbox, required, code, hidden=hidden) for hidden in (False, True))
    explained = explain(sandbox, required, code, show_worked=True)
    assert run.message == submit.message == explained.message
    assert (submit.passed, submit.total, explained.lines) == (0, 2, [3])


def test_a_wrong_answer_is_told_before_the_loop(sandbox, required):
    code = solution("return [row.max() for row in X]")
    assert grade(sandbox, required, code, hidden=False).verdict == "wrong_answer"


@pytest.mark.parametrize(
    ("statements", "verdict"),
    [
        ("[row.sum() for row in X]", "rule_violation"),
        ("torch.vmap(lambda x: x.sum())(X)", "accepted"),
    ],
)
def test_torch_code_is_counted_too(sandbox, required, statements, verdict):
    code = solution(statements, "import torch")
    assert grade(sandbox, required, code, hidden=True).verdict == verdict


@pytest.mark.parametrize(
    ("statements", "loop_free"),
    [
        ("pass", True),
        ("[row for row in X]", False),
        ("assert len(X) < 6", False),
        ("while len(X) > 6: pass", False),
        ("if len(X) > 6: __import__('os')._exit(0)", False),
    ],
)
def test_the_mark_changes_no_verdict(sandbox, optional, statements, loop_free):
    result = grade(sandbox, optional, solution(statements), hidden=True)
    assert (result.verdict, result.loop_free) == ("accepted", loop_free)


def test_only_an_accepted_submit_has_a_mark(sandbox, optional, required):
    assert grade(sandbox, optional, solution(), hidden=False).loop_free is None
    assert grade(sandbox, optional, solution("X *= 1 + flag"), hidden=True).loop_free is None
    assert grade(sandbox, required, solution(), hidden=True).loop_free is None


def test_only_a_requirement_makes_a_new_version(tmp_path, optional, required):
    assert make_problem(tmp_path, "").content_hash == optional.content_hash != required.content_hash


def test_an_integer_that_a_size_bounds_can_be_an_axis(sandbox, tmp_path):
    problem = make_problem(tmp_path, "vectorise: [k]")
    assert looping_of(sandbox, problem, solution("[i for i in range(k)]")).axis == "k"
    assert looping_of(sandbox, problem, solution("[row for row in X]")).kind == "free"


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ("vectorise: [cols]", "Choose from rows, steps, k"),
        ("must_vectorise: true", "Name the axes"),
    ],
)
def test_a_bad_declaration_is_a_fault(tmp_path, settings, fault):
    with pytest.raises(BrokenProblem, match=fault):
        make_problem(tmp_path, settings)


@pytest.mark.parametrize(
    ("settings", "statements", "domain_code", "finding"),
    [
        (REQUIRED, "[row for row in X]", "", "`must_vectorise` forbids"),
        (REQUIRED, "assert len(X) < 6", "", "It must also run"),
        ("vectorise: [rows]", "[row for row in X]", "", "Neither this nor any"),
        (REQUIRED, "pass", "def adjust(_, X, k, flag): return X[:5], k, flag", "long in rows"),
    ],
)
def test_verify_holds_a_problem_to_its_word(
    sandbox, tmp_path, monkeypatch, settings, statements, domain_code, finding
):
    monkeypatch.setattr("judge.grading.loops._SEEDS", 3)
    problem = make_problem(tmp_path, settings, solution(statements), domain_code)
    report = VerifyReport(tmp_path / "pack" / "1-f", bundled=False)
    check_vectorised(Subject(sandbox, problem, None), report)
    assert [finding in each.message for each in report.findings] == [True]


@pytest.mark.parametrize(("most_items", "seeds"), [(32, [0, 1, 2]), (31, [])])
def test_an_input_with_too_many_items_is_no_probe(sandbox, required, most_items, seeds):
    with Resizer(sandbox, required, seconds=30) as resizer:
        made = resizer.fitting({"rows": 10, "steps": 3}, 0, range(3), most_items)
        assert [seed for seed, _ in made] == seeds
