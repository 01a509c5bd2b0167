import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.client.public import public_problem
from judge.markdown import formulas
from judge.models.problem import Case
from judge.notebook.html import statement_html
from judge.terminal.maths import to_unicode
from judge.terminal.statement import print_statement
from judge.terminal.values import lay_out


def drawn(text, differences=(), width=60):
    lines = lay_out(text, differences, width)
    return ["".join(f"<{p.text}>" if p.differs else p.text for p in line) for line in lines]


def test_a_matrix_has_columns_and_its_differing_cells_marked():
    assert drawn("[[1, -2.5], [300, nan]]", [[1, 1]]) == ["[[  1, -2.5],", " [300,  <nan>]]"]


def test_differences_are_found_inside_dicts_and_pairs():
    value = "[{0: 'a', 'k': [1, 2], -1: 3}, [[1], [2]]]"
    assert drawn(value, [[0, 0], [0, "k"], [0, -1], [1, 0, 0]]) == [
        "[{0: <'a'>, 'k': [<1>, <2>], -1: <3>},",
        " [[<1>],",
        "  [2]]]",
    ]


def test_a_matrix_too_wide_for_the_terminal_loses_digits():
    assert drawn(repr([[1 / 3] * 2] * 2), width=30)[0] == "[[0.33333333, 0.33333333],"


def test_other_values_are_drawn_as_python_writes_them():
    assert drawn("[(1,), 2]") == ["[(1,), 2]"]
    assert drawn("[[1.5j, 2], [3, 4]]", width=8)[0] == "[[1.5j, 2],"


def test_a_cell_that_differs_keeps_its_digits():
    assert drawn(repr([[1 / 3] * 2] * 2), [[0, 1]], 30)[0] == "[[0.33333333, <0.3333333333333333>],"


@pytest.fixture(params=["terminal", "notebook"])
def shown(request, capsys):
    """A problem's statement and examples, as a renderer writes them."""

    def show(problem):
        if request.param == "notebook":
            return statement_html(problem, [], {})
        print_statement(problem, [], {})
        return capsys.readouterr().out

    return show


def with_example(problem, args, expected):
    example = Case(name="One", args=args, expected=expected)
    return public_problem(problem.model_copy(update={"examples": [example]}))


@pytest.mark.parametrize(
    ("slug", "is_one_of_many"),
    [("dropout", True), ("linear-programming-classifier", True), ("softmax", False)],
)
def test_an_answer_that_need_not_be_matched_is_labelled_so(shown, catalog, slug, is_one_of_many):
    text = shown(public_problem(catalog.find(slug)).model_copy(update={"statement": ""}))
    assert ("one right answer" in text) == is_one_of_many
    assert ("expected" in text) != is_one_of_many


def test_an_input_is_never_rounded(shown, catalog):
    wide = [[999000.0123456] * 12] * 2
    assert shown(with_example(catalog.find("1"), [wide], 0)).count("999000.0123456") == 24


def test_a_tuple_of_two_vectors_is_not_a_matrix_and_zero_has_no_sign(shown, catalog):
    problem = with_example(catalog.find("uncertainty-sampling"), [], [[-0.0, 0.5], [1, 0]])
    assert "(uncertainties=[0.0, 0.5], chosen=[1, 0])" in shown(problem)


def test_what_is_not_data_is_shown_as_it_came():
    assert drawn("[<a generator object>]", [[0]]) == ["[<a generator object>]"]


ATOMS = st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
VALUES = st.recursive(
    ATOMS, lambda inner: st.lists(inner) | st.dictionaries(ATOMS, inner), max_leaves=12
)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(VALUES)
def test_laying_out_never_changes_a_value(value):
    assert ast.literal_eval("\n".join(drawn(repr(value), width=500))) == value


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{1}{1 + e^{-z}}", "1/(1 + e^(-z))"),
        (r"\frac{p - y}{p(1 - p)}", "(p - y)/(p(1 - p))"),
        (r"\frac{1}{2n} \sum_i r_i^2", "(1/(2n)) ∑ᵢ rᵢ²"),
        (r"\ln \frac{m}{n}", "ln(m/n)"),
        (r"\frac{\partial L}{\partial w_j}", "∂L/∂wⱼ"),
        (r"\sqrt{a + b} \le x^{K - 1}", "√(a + b) ≤ x^(K - 1)"),
        (r"W_\text{up} \binom{n - c}{k}", "W_up C(n - c, k)"),
        (r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}", "[[1, 2], [3, 4]]"),
        (r"\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}", "{ 1  x > 0; 0  else }"),
    ],
)
def test_maths_keeps_its_grouping(tex, text):
    assert to_unicode(tex) == text


@pytest.mark.parametrize("tex", [r"\nosuch{n}", r"\overline{xy}", "x^", r"\frac{a}", "{" * 5000])
def test_maths_that_cannot_be_converted_stays_as_tex(tex):
    assert to_unicode(tex) == tex


def test_the_bundled_statements_and_lessons_need_no_tex(catalog):
    problems = [catalog.find(summary.key) for summary in catalog.summaries()]
    texts = [text for each in problems for text in (each.statement, each.lesson, *each.hints)]
    converted = [to_unicode(formula.tex) for text in texts for formula in formulas(text)]
    assert len(converted) > 100
    assert [text for text in converted if "\\" in text] == []
