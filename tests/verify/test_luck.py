"""Inputs on which right solutions disagree are refused, and exact ties are kept."""

import pytest

from judge.models.problem import Call
from judge.sandbox.inside.wire import encode
from judge.verify.luck import attempts_of_reference
from judge.verify.proof import Proof
from judge.verify.subject import Subject

GATE = {"W1": [[-0.3], [0.4]], "b1": [-0.1], "W2": [1.0], "b2": 0.0}
EXACT_GATE = {"W1": [[-0.25], [0.75]], "b1": [-0.5], "W2": [1.0], "b2": 0.0}

UNFAIR = [
    ("standardize", [[[0.1], [0.1], [0.1]], [[0.2]]]),
    ("standardize", [[[0.7, 1], [0.7, 2], [0.7, 4]], [[0.1, 1]]]),
    ("fit_line", [[0.1, 0.1, 0.1], [1, 2, 4]]),
    ("predict_logistic", [[[1, 1]], [-0.1, -0.2], 0.3, 0.5]),
    ("predict_logistic", [[[3]], [0.1], -0.3, 0.5]),
    ("log_loss", [[0], [1.0]]),
    ("fit_logistic", [[[20], [30], [30]], [0, 0, 1], 0.1, 200]),
    ("perceptron", [[[0.1, 0.2], [1, 5]], [-1, 1], 5]),
    ("predict_one_vs_rest", [[[1, 1]], [[[0.3, 0.2], 0.6], [[0.3, 0.1], 0.7]]]),
    ("naive_bayes_predict", [[["a", "a"], ["c", "c"]], [0, 1], ["a", "c"], 1]),
    ("gaussian_nb_predict", [[[0.4], [0.1], [0.4], [0.7]], [0, 0, 1, 1], [0.4]]),
    ("best_split", [[[0], [1], [2], [3]], [0, 2, 2, 1]]),
    ("build_tree", [[[0], [1], [2], [3]], [0, 2, 2, 1], 1]),
    ("kmeans", [[[0.2], [0.4], [0.3], [0.1]], [[0.1], [0.1]], 5]),
    ("mlp_step", [[1, 1], 1, GATE, 0.5]),
    ("pca", [[[1, 0], [-1, 0], [0, 1], [0, -1]], 1]),
    ("train_and_score", [[[1], [2], [3], [4]], [0, 0, 1, 1], [[2.5]], [1], 1, 50]),
    ("train_and_score", [[[0.1], [0.1], [0.1]], [0, 1, 1], [[-0.2], [0.2]], [1, 1], 1, 5]),
]
FAIR = [
    ("standardize", [[[0.25], [0.25], [0.25]], [[0.2]]]),
    ("fit_line", [[3, 3, 3], [1, 2, 4]]),
    ("predict_logistic", [[[1, 1]], [-0.25, -0.5], 0.75, 0.5]),
    ("perceptron", [[[1, 2], [2, -1]], [-1, 1], 5]),
    ("predict_one_vs_rest", [[[1, 1]], [[[0.5, 0.25], 1], [[0.25, 1], 0.5]]]),
    ("naive_bayes_predict", [[["a", "b"], ["a", "b"]], [1, 0], ["a", "b"], 0.3]),
    ("best_split", [[[0, 5], [1, 6]], [0, 1]]),
    ("kmeans", [[[0], [2], [4]], [[1], [3]], 5]),
    ("mlp_step", [[1, 1], 1, EXACT_GATE, 0.1]),
    ("pca", [[[2, 0], [-2, 0], [0, 1], [0, -1]], 1]),
    (
        "tree_predict",
        [{"feature": 0, "threshold": 0.3, "left": {"label": 0}, "right": {"label": 1}}, [[0.3]]],
    ),
]


def luck_of(sandbox, catalog, function, args):
    [(_, folder)] = catalog.folders([function])
    subject = Subject(
        sandbox, catalog.find(function), Proof(folder / "proof.py", catalog.find(function))
    )
    [attempt] = subject.run(subject.problem.reference, [Call(args=args)])
    assert attempt.failure is None
    [reason] = subject.luck([Call(args=args, expected=encode(attempt.value))])
    return reason


@pytest.mark.parametrize(("function", "args"), UNFAIR)
def test_an_input_that_rests_on_rounding_is_refused(sandbox, catalog, function, args):
    assert luck_of(sandbox, catalog, function, args)


@pytest.mark.parametrize(("function", "args"), FAIR)
def test_an_exact_tie_is_kept(sandbox, catalog, function, args):
    assert luck_of(sandbox, catalog, function, args) is None


@pytest.mark.parametrize(
    ("body", "runs"),
    [
        ("return [x / 3 for x in values]", [1, 16, 16]),
        ("import numpy; return numpy.array(values) / 3", [1, 16, 16]),
        ("import random; return values", [16, 16, 16]),
        ("try: return [x / 3 for x in values]\n    except: return values", [16, 16, 16]),
    ],
)
def test_only_a_call_that_meets_no_noise_is_run_just_once(sandbox, double, body, runs):
    problem = double.model_copy(update={"reference": f"def double(values):\n    {body}\n"})
    calls = [Call(args=[[x]], expected=[x / 3]) for x in (1.5, 1, 0.3)]
    assert list(map(len, attempts_of_reference(sandbox, problem, calls))) == runs
