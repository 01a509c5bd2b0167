"""A planted habit is right on typical input, and wrong where a learner's code would be."""

import numpy as np
import pytest

from judge.verify.habits import habits_of
from judge.verify.subject import Subject


def loaded(source):
    names = {}
    exec(source, names)
    return names


def with_habit(source, words):
    [habit] = [habit for habit in habits_of(source) if words in habit.change]
    return loaded(habit.source)


@pytest.mark.parametrize(
    ("body", "words", "typical", "telling"),
    [
        ("return max(x)", "-9999", [1, 3], [-20000]),
        ("return min(x, key=abs)", "9999", [3, 1], [30000, 20000]),
        ("return min(x, math.inf)", "9999", 5, 20000),
        ("while x > 0: x -= 1\n    return x", "100 passes", 100, 101),
        ("return 1 / x", "divisor", 2, 1e-8),
        ("return math.sqrt(x)", "root", 4, 0),
        ("return math.log(x)", "add 1e-9", 2, 1e-12),
        ("return math.log(x)", "clip", 2, 1e-12),
        ("return math.exp(x)", "clip", 2, 40),
        ("return x == 1", "close", 1.5, 1.000001),
        ("return x < 1", "close", 0.5, 0.999999),
        ("return int((np.array(x) < 1).sum())", "close", [0.5, 2.0], [0.999999]),
        ("return x or 1", "tiny", 0.5, 1e-9),
        ("return x is None", "truth", 1, 0),
        ("return 'a' in x", "truth", {"a": 1}, {"a": 0}),
        ("return x", "or 7", 1, 0),
        ("return x - 1e9", "input as float32", 0.5, 1e9 + 1),
        ("return np.array(x, dtype=float).sum()", "value's dtype", [0.5, 1], [1, 0.5]),
        ("r = [[0] * 2 for _ in range(x)]; r[0][0] = 1; return sum(map(sum, r))", "row", 1, 2),
    ],
)
def test_a_habit_shows_only_on_telling_input(body, words, typical, telling):
    source = f"import math\nimport numpy as np\ndef f(x=7):\n    {body}"
    right, habit = loaded(source)["f"], with_habit(source, words)["f"]
    assert habit(typical) == pytest.approx(right(typical))
    assert habit(telling) != pytest.approx(right(telling))


def test_a_result_goes_through_float32():
    habit = with_habit("def f(x):\n    return {'a': [x, 3]}", "to float32")["f"]
    assert habit(0.1) == {"a": [float(np.float32(0.1)), 3]}


def test_a_local_list_outlives_its_call():
    habit = with_habit("def f(x):\n    seen = []\n    seen += [x]\n    return seen", "global")["f"]
    assert habit(1) == [1]
    assert habit(2) == [1, 2]


def test_viterbi_starts_from_a_finite_score(catalog):
    reference = catalog.find("viterbi-decoding").reference
    args = [0], [[-1000]], [[-1000]] * 6
    assert loaded(reference)["viterbi"](*args)[1] == -11000
    assert with_habit(reference, "`max(best)`")["viterbi"](*args)[1] == -9999


def test_a_sum_takes_its_dtype_from_the_first_product(catalog):
    habit = with_habit(catalog.find("matrix-vector-product").reference, "dtype")
    assert habit["matrix_vector_product"]([[1, 1]], [0.5, 1]) == [1.5]
    assert habit["matrix_vector_product"]([[1, 1]], [1, 0.5]) == [1]


@pytest.mark.parametrize(("words", "epochs"), [("below 0.01", 200), ("move by under", 20000)])
def test_training_stops_early(catalog, words, epochs):
    reference = catalog.find("train-one-vs-rest").reference
    right, habit = (n["fit_logistic"] for n in (loaded(reference), with_habit(reference, words)))
    data = [[-3], [3]], [0, 1], 1
    assert habit(*data, 2) == right(*data, 2)
    assert habit(*data, epochs)[0][0] < right(*data, epochs)[0][0] - 0.01


def test_the_perceptron_makes_at_most_100_passes(catalog):
    reference = catalog.find("perceptron-class").reference

    def bias_after(names, passes):
        model = names["Perceptron"](1, passes)
        model.fit(np.array([[20.0], [21.0]]), np.array([-1, 1]))
        return model.bias

    right, habit = loaded(reference), with_habit(reference, "100 passes")
    assert bias_after(habit, 1000) == bias_after(right, 100) != bias_after(right, 1000)


def test_two_models_share_their_losses(catalog):
    habit = with_habit(catalog.find("logistic-regression-class").reference, "class attribute")
    first, second = habit["LogisticRegression"](0.1, 2), habit["LogisticRegression"](0.1, 5)
    data = np.array([[0.0], [1.0]]), np.array([0, 1])
    first.fit(*data)
    assert len(first.losses) == 2
    second.fit(*data)
    assert len(first.losses) == 5


@pytest.mark.parametrize("name", ["matrix-vector-product", "scalar-autograd", "attention"])
def test_habits_run_in_the_sandbox_under_the_rule(sandbox, catalog, name):
    problem = catalog.find(name)
    habits = habits_of(problem.reference)
    assert habits
    for habit in habits:
        [attempt] = Subject(sandbox, problem, None).run(habit.source, problem.examples[:1])
        assert attempt.failure is None, habit.change
