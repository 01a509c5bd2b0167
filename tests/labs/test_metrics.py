"""Each score is scikit-learn's, ties included."""

from functools import partial
from random import Random

import numpy as np
import pytest
from sklearn import metrics

from judge.grading.labs.metrics import METRICS

THEIRS = {
    "accuracy": (metrics.accuracy_score, 3, 3),
    "balanced accuracy": (metrics.balanced_accuracy_score, 3, 3),
    "F1": (metrics.f1_score, 2, 2),
    "macro F1": (partial(metrics.f1_score, average="macro"), 3, 3),
    "RMSE": (metrics.root_mean_squared_error, 50, 50),
    "MAE": (metrics.mean_absolute_error, 50, 50),
    "R squared": (metrics.r2_score, 50, 50),
    "adjusted Rand index": (metrics.adjusted_rand_score, 3, 5),
    "ROC AUC": (metrics.roc_auc_score, 2, 6),
    "average precision": (metrics.average_precision_score, 2, 6),
}


@pytest.mark.parametrize("name", METRICS)
def test_a_metric_agrees_with_scikit_learn(name):
    theirs, label_count, answer_count = THEIRS[name]
    draw = Random(0)
    for size in (0, 3, 30, 200):
        labels = [*range(label_count), *draw.choices(range(label_count), k=size)]
        answers = [float(draw.randrange(answer_count)) for _ in labels]
        for predictions in (answers, [0.0] * len(labels)):
            ours = METRICS[name].compute(labels, predictions)
            assert ours == pytest.approx(theirs(labels, predictions), abs=1e-12)


def test_a_score_has_three_digits_however_large():
    assert METRICS["accuracy"].score([0, 0, 0], [0, 0, 1]) == 0.667
    assert METRICS["RMSE"].score([0], [1234567.8]) == 1230000
    assert METRICS["R squared"].score([0, 2], [1000, 2]) == -500000


def test_luck_is_two_standard_errors():
    """Of an accuracy of 0.8 on 400 rows, one is sqrt(0.8 * 0.2 / 400) = 0.02."""
    draws = np.random.RandomState(0).rand(50, 400) < 0.8
    lucks = [METRICS["accuracy"].luck([1] * 400, row.tolist()) for row in draws]
    assert np.mean(lucks) == pytest.approx(0.04, rel=0.1)
    assert METRICS["ROC AUC"].luck([1, 0, 0], [3, 2, 1]) is None
