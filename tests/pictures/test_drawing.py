import json
import math
import tracemalloc
from typing import get_args

import pytest

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from judge.pictures.declaration import AnyPlot
from judge.pictures.draw import draw
from judge.pictures.panels import NoPanel, Panel
from judge.sandbox.session import Session
from tests.pictures.samples import RECIPES, WRONG, wrapped, write_problem

pytestmark = pytest.mark.usefixtures("warm_data_dir")

SQUARE = "def square(x):\n    return x * x\n"
SQUARE_PICTURE = """picture:
  controls:
    shift: {label: Shift, min: 0, max: 3, default: 0}
  plots:
    - {kind: curve, title: Squares, x_range: [0, 1], y: '[square(x + shift) for x in grid]'}
"""


@pytest.fixture
def square(tmp_path):
    def make(source=SQUARE, settings=""):
        write_problem(tmp_path / "mine", 1, "square", source, settings + SQUARE_PICTURE)
        return Catalog([str(tmp_path / "mine")]).find("square")

    return make


def figure_of(kind, sandbox, problem, code, **options):
    figures = draw(sandbox, problem, code, compare=True, **options)
    return next(figure for figure in figures if figure.kind == kind)


def test_every_kind_has_a_wrong_solution_here():
    plots = get_args(get_args(AnyPlot)[0])
    assert {get_args(plot.model_fields["kind"].annotation)[0] for plot in plots} == set(WRONG)


@pytest.mark.parametrize("kind", WRONG)
def test_a_wrong_solution_changes_its_own_side_alone(sandbox, gallery, kind):
    name, body = WRONG[kind]
    problem = gallery.find(name)
    right = figure_of(kind, sandbox, problem, problem.reference)
    wrong = figure_of(kind, sandbox, problem, wrapped(problem, body))
    assert (right.same, wrong.same) == (True, False)
    assert wrong.yours.parts != right.yours.parts
    assert wrong.yours.summary != right.yours.summary
    assert wrong.expected == right.expected == right.yours


@pytest.mark.parametrize("name", RECIPES)
def test_each_recipe_in_the_docs_draws(sandbox, gallery, name):
    problem = gallery.find(name)
    figures = draw(sandbox, problem, problem.reference.replace(*RECIPES[name][1]), compare=True)
    assert all(isinstance(side, Panel) for f in figures for side in (f.yours, f.expected))
    assert not figures[-1].yours.looks_like(figures[-1].expected)


def test_most_bundled_problems_have_a_picture(catalog):
    problems = [catalog.find(summary.key) for summary in catalog.summaries()]
    assert sum(problem.picture is not None for problem in problems) >= 20


def test_a_curve_holds_the_functions_values(sandbox, catalog):
    problem = catalog.find("sigmoid")
    line = figure_of("curve", sandbox, problem, problem.reference).yours.parts["lines"][""]
    assert (line[0][0], line[-1][0]) == (-8, 8)
    assert [y for _, y in line] == pytest.approx([1 / (1 + math.exp(-x)) for x, _ in line], 1e-5)


def test_a_loss_starts_untrained_and_falls_until_the_chosen_epoch(sandbox, catalog):
    problem = catalog.find("fit_logistic")
    figure = figure_of("loss", sandbox, problem, problem.reference, values={"epochs": 35})
    epochs, losses = zip(*figure.yours.parts["lines"][""], strict=True)
    assert (epochs[0], epochs[-1], losses[0]) == (0, 35, pytest.approx(math.log(2)))
    assert list(losses) == sorted(set(losses), reverse=True)


def test_regions_run_along_rows_from_the_bottom_left(sandbox, catalog):
    problem = catalog.find("predict_logistic")
    values = {"w0": 0, "w1": 1, "b": -2, "threshold": 0.5}  # Class 1 is the top quarter.
    side = figure_of("regions", sandbox, problem, problem.reference, values=values).yours
    assert [margin > 0 for margin in side.parts["margins"]["1"]] == [False] * 1728 + [True] * 576
    assert side.summary == "Of the plane, class 0 takes 75%, class 1 takes 25%."


def test_a_figure_that_is_nearly_whole_reads_as_that_number(sandbox, catalog):
    problem = catalog.find("softmax")
    code = wrapped(problem, "return [1 - 1e-12, 0, 0, 0, 0, 0]")
    assert figure_of("bars", sandbox, problem, code).yours.facts == {"sum": "1"}


def test_the_seed_alone_decides_the_data(sandbox, catalog):
    problem = catalog.find("kmeans")
    first, again, other = (
        draw(sandbox, problem, problem.reference, seed, compare=True) for seed in (5, 5, 6)
    )
    assert first == again
    assert first[0].yours.parts["points"] != other[0].yours.parts["points"]


@pytest.mark.parametrize(
    "body",
    [
        "import numpy as np; return [np.array(part) for part in correct(*args)]",
        "answer = correct(*args); args[0].clear(); args[1].clear(); print(1); return answer",
    ],
)
def test_styles_that_the_judge_accepts_draw_alike(sandbox, catalog, body):
    for problem in map(catalog.find, ("standardize", "fit_linear", "kmeans")):
        assert all(f.same for f in draw(sandbox, problem, wrapped(problem, body), compare=True))


@pytest.mark.parametrize(
    ("name", "answer", "says"),
    [
        ("sigmoid", "float('nan')", "NaN"),
        ("sigmoid", "float('-inf')", "too large to draw"),
        ("sigmoid", "10 ** 200", "too large to draw"),
        ("sigmoid", "[0.5]", "expected a number, but got a list of 1"),
        ("sigmoid", "'half'", "expected a number, but got 'half'"),
        ("sigmoid", "None", "returned None"),
        ("fit_linear", "[1.0, 2.0, 3.0]", "not in the form that the statement asks for"),
        ("fit_linear", "[1e200], 0", "too large to draw"),
        ("predict_logistic", "[7] * len(args[0]), [0] * len(args[0])", "7 is not from 0 to 1"),
        ("tree_predict", "[row[0] for row in args[1]]", "expected a few classes"),
        ("tree_predict", "['a']", "but got a list of 1"),
        ("softmax", "[1]", "expected a list of 6, but got a list of 1"),
        ("kmeans", "[[0, 0, 0]] * 3, [0] * 90", "expected a list of 2"),
        ("build_tree", "{'feature': 0, 'left': {'label': 1}, 'label': 1}", 'no "right"'),
        ("suppress", "[99]", "indices from 0 to 11, but got 99"),
        ("convolve", "[[1, 2], [3]]", "expected a list of 2"),
        ("convolve", "[[0] * 500]", "too many to draw"),
    ],
)
def test_bad_output_gives_a_message_beside_the_expected_side(sandbox, gallery, name, answer, says):
    problem = gallery.find(name)
    figures = draw(sandbox, problem, wrapped(problem, f"return {answer}"), compare=True)
    figure = next(figure for figure in figures if isinstance(figure.yours, NoPanel))
    assert says in figure.yours.message
    assert isinstance(figure.expected, Panel)
    assert figure.same is None


@pytest.mark.parametrize("kind", WRONG)
def test_no_junk_breaks_any_kind(sandbox, gallery, kind):
    problem = gallery.find(WRONG[kind][0])
    junk = ["[]", "[[]]", "{}", "[[], []]", "{'a': {2: 3}}", "object()", "[[float('nan')] * 2] * 2"]
    for answer in junk:
        figures = draw(sandbox, problem, wrapped(problem, f"return {answer}"), 2, compare=False)
        json.dumps([figure.model_dump() for figure in figures], allow_nan=False)
        if (kind, answer) != ("boxes", "[]"):  # To keep no box is wrong, but can be drawn.
            assert isinstance(next(f for f in figures if f.kind == kind).yours, NoPanel), answer


@pytest.mark.parametrize(
    ("code", "title", "lines"),
    [
        ("def square(x):\n    return 1 / x\n", "Runtime error", [2]),
        ("def square(x)\n", "Syntax error", [1]),
        ("import sklearn\nsklearn.svm\n", "Rule violation", [2]),
        ("def cube(x): ...\n", "Runtime error", [1]),
        ("def square(x):\n    while True: pass\n", "Time limit", []),
    ],
)
def test_a_failure_is_named_with_its_line(sandbox, square, code, title, lines):
    [figure] = draw(sandbox, square(settings="time_limit: 0.3\n"), code, compare=True)
    assert figure.yours.title == title
    assert [frame.line for frame in figure.yours.traceback] == lines


def test_the_references_error_is_never_shown(sandbox, square):
    problem = square("def square(x):\n    raise ValueError('a secret')\n")
    [figure] = draw(sandbox, problem, SQUARE, compare=True)
    assert isinstance(figure.yours, Panel)
    assert isinstance(figure.expected, NoPanel)
    assert "secret" not in figure.model_dump_json()


def test_a_closed_reference_draws_only_the_defaults(sandbox, square):
    problem = square()

    def expected(**options):
        [figure] = draw(sandbox, problem, SQUARE, compare=False, **options)
        assert isinstance(figure.yours, Panel)
        return figure.expected

    assert isinstance(expected(values={"shift": 0}), Panel)
    assert expected(values={"shift": 1}).title == "The reference is closed"
    assert expected(seed=2).title == "The reference is closed"


@pytest.fixture
def sent(monkeypatch):
    """The requests that each child gets."""
    requests = {}
    send = Session._send

    def record(session, request):
        requests.setdefault(session, []).append(request)
        send(session, request)

    monkeypatch.setattr(Session, "_send", record)
    return requests


def test_no_child_gets_more_than_the_picture_or_the_examples(sandbox, catalog, sent):
    problem = catalog.find("gini-impurity")
    code = wrapped(problem, "return correct(*args) / 2")
    figures = draw(sandbox, problem, code, compare=True)
    with_secrets = list(sent.values())
    sent.clear()
    public = problem.model_copy(update={"hidden": [], "feedback": None})
    assert draw(sandbox, public, code, compare=True) == figures
    assert [requests[0].source for requests in with_secrets] == [code, code, problem.reference]
    assert list(sent.values()) == with_secrets


@pytest.mark.parametrize("options", [{"seed": 2}, {"values": {"shift": 1}}])
def test_a_closed_reference_never_runs_on_chosen_settings(sandbox, square, sent, options):
    code = "def square(x): return x**2"
    [figure] = draw(sandbox, square(), code, compare=False, **options)
    assert {requests[0].source for requests in sent.values()} == {code}
    assert figure.same is None


def test_a_sweep_holds_no_more_than_one_reply(sandbox, tmp_path):
    picture = """picture:
  controls:
    count: {label: Count, min: 0, max: 99, default: 99}
  plots:
    - {kind: loss, title: Loss, sweep: count, y: square(count)}
"""
    write_problem(tmp_path / "mine", 1, "square", SQUARE, picture)
    problem = Catalog([str(tmp_path / "mine")]).find("square")
    tracemalloc.start()
    try:
        [figure] = draw(sandbox, problem, "def square(x): return [[]] * 99_999", compare=True)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 30 * 2**20
    assert figure.yours.title == "Output limit"


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"seed": -1}, "from 0 to 9999"),
        ({"values": {"shift": 10**9}}, "from 0 to 3"),
        ({"values": {"shift": 0.5}}, "can't be 0.5"),
        ({"values": {"shift": float("nan")}}, "can't be nan"),
        ({"values": {"shift": "1"}}, "can't be '1'"),
        ({"values": {"count": 1}}, "no control named 'count'"),
    ],
)
def test_settings_beyond_the_controls_are_refused(sandbox, square, options, says):
    with pytest.raises(UserError, match=says):
        draw(sandbox, square(), SQUARE, compare=True, **options)
