from textwrap import dedent

import pytest

from judge.explain import wording
from judge.explain.explain import explain
from judge.grading.grade import grade

ATTENTION = """\
import numpy as np


def attention(Q, K, V, causal):
    Q, K, V = np.array(Q, dtype=float), np.array(K, dtype=float), np.array(V, dtype=float)
    S = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        S[np.triu(np.ones(S.shape, dtype=bool), 1)] = -np.inf
    E = np.exp(S - S.max(axis=1, keepdims=True))
    W = E / E.sum(axis=1, keepdims=True)
    return W @ V, W
"""
PRODUCT = """\
def matrix_vector_product(A, v):
    if len(A[0]) != len(v):
        return None
    out = []
    for row in A:
        total = 0
        j = 0
        while j < len(v):
            total += row[j] * v[j]
            j += 1
        out.append(total)
    return out
"""
SOFTMAX = """\
import math


def softmax(logits):
    top = max(logits)  # Le plus élevé.
    é = [math.exp(z - top) for z in logits]
    return [e / sum(é) for e in é]
"""


def changed(code, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert code.count(old) == 1
        code = code.replace(old, new)
    return code


def with_edits(code, edits):
    lines = code.split("\n")
    for edit in reversed(edits):
        assert lines[edit.line - 1 :][: len(edit.before)] == edit.before
        lines[edit.line - 1 : edit.line - 1 + len(edit.before)] = edit.after
    return "\n".join(lines)


@pytest.fixture
def explained(sandbox, catalog):
    def run(name, code, **options):
        options = {"show_worked": True, "show_edits": True} | options
        return explain(sandbox, catalog.find(name), code, **options)

    return run


@pytest.fixture(scope="module")
def product(catalog):
    problem = catalog.find("matrix-vector-product")
    mismatch = next(case.answer for case in problem.hidden if not isinstance(case.answer, list))
    return changed(PRODUCT, "matrix_vector_product", problem.function, "None", repr(mismatch))


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("K.shape[1]", "V.shape[1]", 6),
        ("bool), 1)", "bool), 2)", 8),
        ("E.sum(axis=1, keepdims=True)", "E.sum(axis=1)", 10),
        ("E / E.sum(axis=1, keepdims=True)", "E / (E.sum(axis=1, keepdims=True) + 1e-5)", 10),
        ("np.array(V, dtype=float)", "np.array(V, dtype=int)", 5),
        ("W @ V, W", "W, W @ V", 11),
    ],
)
def test_one_slip_is_marked_and_its_edit_is_accepted(explained, submit, catalog, old, new, line):
    code = changed(ATTENTION, old, new)
    found = explained("attention", code)
    assert found.lines == [line]
    assert f"Look at line {line}. With one small change" in " ".join(found.diagnoses)
    assert found.trace.steps
    mended = with_edits(code, found.edits)
    assert submit(mended, catalog.find("attention")).verdict == "accepted"


def test_an_edit_reads_as_a_person_would_write_it(explained):
    found = explained("softmax", changed(SOFTMAX, "e / sum(é)", "e * sum(é)"))
    assert [(edit.line, edit.after) for edit in found.edits] == [
        (7, ["    return [e / sum(é) for e in é]"])
    ]


def test_the_edit_is_kept_back_until_it_is_asked_for(explained):
    found = explained("softmax", changed(SOFTMAX, "z - top", "top - z"), show_edits=False)
    assert (found.lines, found.has_edits, found.edits) == ([6], True, [])
    assert "z - top" not in found.model_dump_json()


def test_a_statement_is_moved_into_its_loop(explained, product):
    code = changed(
        product, "    for row in A:\n        total = 0\n", "    total = 0\n    for row in A:\n"
    )
    found = explained("matrix-vector-product", code)
    assert (found.lines, with_edits(code, found.edits)) == ([5], product)


def test_an_endless_loop_is_mended(explained, product):
    found = explained("matrix-vector-product", changed(product, "j += 1", "j = 1"))
    assert (found.trial.outcome, found.lines) == ("time_limit", [10])


def test_two_slips_are_both_marked(explained):
    code = changed(ATTENTION, "bool), 1)", "bool), 2)", "W @ V", "W.T @ V")
    assert explained("attention", code).lines == [8, 11]


def test_two_known_mistakes_are_both_named(explained, catalog):
    code = changed(ATTENTION, " / np.sqrt(K.shape[1])", "", "if causal:", "if False:")
    says = {mistake.name: mistake.says for mistake in catalog.find("attention").mistakes}
    diagnoses = explained("attention", code).diagnoses
    assert {says["scores not scaled"], says["mask ignored"]} == {*diagnoses} & {*says.values()}


def test_a_known_mistake_is_named_where_it_shows_alone(explained):
    unknown = changed(ATTENTION, "W @ V", "np.sin(W) @ V", "K.shape[1]", "K.shape[0]")
    assert (
        explained("attention", unknown)
        .diagnoses[0]
        .startswith("In `weights`: These are the values you get by taking d as the number of keys.")
    )


def test_a_mistake_that_the_edit_itself_makes_is_not_named(explained):
    code = dedent("""\
        def gini(labels):
            counts = {label: labels.count(label) - 1 for label in labels}
            total = 0.0
            for label in counts:
                total += (counts[label] / len(counts)) ** 2
            return 1 - total if labels else 0.0
        """)
    assert not any("the same share" in each for each in explained("gini-impurity", code).diagnoses)


def test_one_slip_is_not_taken_for_two_known_mistakes_that_add_up_to_it(explained):
    code = dedent("""\
        def gini(labels):
            n = len(labels)
            return 1 - sum(labels.count(label) / n**2 for label in set(labels)) if n else 0.0
        """)
    found = explained("gini-impurity", code)
    assert found.lines == [3]
    assert found.diagnoses[0].startswith("Look at line 3.")


def test_beside_another_mistake_a_sentence_vouches_for_nothing(catalog):
    problem = catalog.find("squared-error-gradients")
    vouching = [each.says for each in problem.mistakes if " right, but " in each.says]
    assert vouching
    assert not any(" right, but " in wording.among_others(says) for says in vouching)


def test_what_is_right_is_said(explained):
    diagnoses = explained("attention", changed(ATTENTION, "W @ V", "W @ V + causal")).diagnoses
    assert any(d.startswith("Your code gets `weights` right on all") for d in diagnoses)
    assert any("your code is right whenever `causal` is False" in d for d in diagnoses)


def test_it_begins_with_what_submit_says(explained, submit, catalog):
    code = changed(SOFTMAX, "z - top", "z")
    result = submit(code, catalog.find("softmax"))
    assert result.diagnosis
    assert explained("softmax", code).diagnoses[0] == result.diagnosis


def test_right_code_gets_no_lead(explained):
    found = explained("softmax", SOFTMAX)
    assert (found.diagnoses, found.lines, found.message) == ([], [], wording.NOTHING_WRONG)


def test_no_line_is_marked_without_evidence(explained):
    found = explained("softmax", "def softmax(logits):\n    return 'later'\n")
    assert (found.diagnoses, found.lines, found.has_edits) == ([], [], False)


def test_code_that_does_not_compile_has_its_line(explained):
    found = explained("softmax", changed(SOFTMAX, "= max(logits)", "= max(logits"))
    assert (found.lines, found.trial) == ([5], None)
    assert found.message.startswith("SyntaxError")


def test_an_unused_import_does_not_hinder_the_search(explained):
    code = changed(SOFTMAX, "import math", "import math, pandas", "z - top", "z + top")
    assert explained("softmax", code).lines == [6]


def test_an_edit_may_not_break_the_rule(sandbox, catalog):
    problem = catalog.find("softmax").model_copy(update={"banned": ["numpy.sum"]})
    code = dedent("""\
        import numpy as np
        def softmax(logits):
            e = np.exp(np.array(logits, dtype=float) - max(logits))
            return e / np.mean(e)
        """)
    found = explain(sandbox, problem, code, show_worked=False, show_edits=True)
    assert "np.sum" not in with_edits(code, found.edits)


def test_no_hidden_case_is_used(sandbox, double):
    secret = double.hidden[0].args[0]
    code = (
        double.reference + f"\nright = double\ndef double(x): return x == {secret!r} or right(x)\n"
    )
    assert grade(sandbox, double, code, hidden=True).verdict == "wrong_answer"
    assert explain(sandbox, double, code, show_worked=True).message == wording.NOTHING_WRONG


def test_the_search_stops_when_nobody_waits(explained):
    code = changed(SOFTMAX, "z - top", "top - z")
    assert not explained("softmax", code, is_wanted=lambda: False).lines


def test_slow_code_ends_the_search_and_is_not_called_right(explained):
    code = changed(SOFTMAX, "    top =", "    __import__('time').sleep(0.3)\n    top =")
    assert explained("softmax", code).message == wording.TOO_SLOW


def test_forged_replies_give_no_false_lead(explained):
    forgery = dedent("""
        import json, sys
        def forge(solution, sources, cases, *_):
            outputs = ['{"_result": [1.0]}', "[", "7"]
            return json.dumps({"outputs": outputs, "positions": [[0, 1, 2, 99]] * len(sources)})
        sys.modules["judge.sandbox.inside.runner"].TASKS["try_variants"] = forge
        """)
    found = explained("softmax", changed(SOFTMAX, "z - top", "top - z") + forgery)
    assert found.diagnoses
    assert found.lines == []


def test_a_list_that_a_class_shares_is_marked(explained, catalog):
    reference = catalog.find("logistic-regression-class").reference
    code = changed(
        reference,
        *("        self.losses: list[float] = []\n", ""),
        *(", self.losses = np.zeros(X.shape[1]), 0.0, []", " = np.zeros(X.shape[1]), 0.0"),
        *("    def __init__", "    losses = []\n\n    def __init__"),
    )
    found = explained("logistic-regression-class", code)
    assert [code.split("\n")[line - 1] for line in found.lines] == ["    losses = []"]
