"""The scores on offer. In plain Python, so that no machine's BLAS has a say."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import pstdev
from typing import NamedTuple

from judge.models.lab import LabTask

Numbers = Sequence[float]

_GROUPS = 20


class Metric(NamedTuple):
    task: LabTask
    compute: Callable[[Numbers, Numbers], float]
    """Takes the labels, then the predictions."""
    higher_is_better: bool = True

    def score(self, labels: Numbers, predictions: Numbers) -> float:
        """To three digits: more would be noise, and would tell more of single rows."""
        exact = self.compute(labels, predictions)
        is_a_share = self.higher_is_better and abs(exact) <= 1
        return (round(exact, 3) if is_a_share else float(f"{exact:.3g}")) + 0.0  # Never -0.0.

    def luck(self, labels: Numbers, predictions: Numbers) -> float | None:
        """Two standard errors of the score, by a jackknife that leaves out groups of rows."""
        count = min(_GROUPS, len(labels))

        def without(group: int, values: Numbers) -> Numbers:
            rest = list(values)
            del rest[group::count]
            return rest

        try:
            scores = [
                self.compute(without(k, labels), without(k, predictions)) for k in range(count)
            ]
        except ZeroDivisionError:  # One group held all of a class.
            return None
        return float(f"{2 * math.sqrt(count - 1) * pstdev(scores):.1g}") or None


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return math.fsum(listed) / len(listed)


def accuracy(labels: Numbers, predictions: Numbers) -> float:
    return mean(label == guess for label, guess in zip(labels, predictions, strict=True))


def balanced_accuracy(labels: Numbers, predictions: Numbers) -> float:
    pairs = Counter(zip(labels, predictions, strict=True))
    return mean(pairs[label, label] / count for label, count in Counter(labels).items())


def f1(labels: Numbers, predictions: Numbers, of: float = 1) -> float:
    hits = sum(label == guess == of for label, guess in zip(labels, predictions, strict=True))
    return 2 * hits / (labels.count(of) + predictions.count(of))


def macro_f1(labels: Numbers, predictions: Numbers) -> float:
    return mean(f1(labels, predictions, of=label) for label in set(labels))


def mae(labels: Numbers, predictions: Numbers) -> float:
    return mean(abs(label - guess) for label, guess in zip(labels, predictions, strict=True))


def rmse(labels: Numbers, predictions: Numbers) -> float:
    return math.dist(labels, predictions) / math.sqrt(len(labels))


def r_squared(labels: Numbers, predictions: Numbers) -> float:
    return 1 - (rmse(labels, predictions) / rmse(labels, [mean(labels)] * len(labels))) ** 2


def adjusted_rand_index(labels: Numbers, clusters: Numbers) -> float:
    def pairs_within(groups: Iterable[object]) -> int:
        return sum(math.comb(size, 2) for size in Counter(groups).values())

    together = pairs_within(zip(labels, clusters, strict=True))
    by_label, by_cluster = pairs_within(labels), pairs_within(clusters)
    by_chance = by_label * by_cluster / math.comb(len(labels), 2)
    room = (by_label + by_cluster) / 2 - by_chance
    return (together - by_chance) / room if room else 1


def alarms(labels: Numbers, scores: Numbers) -> Iterator[tuple[float, float]]:
    """The true and the false ones, as the threshold falls past each distinct score."""
    true = false = 0.0
    for _, tied in groupby(sorted(zip(scores, labels, strict=True), reverse=True), lambda p: p[0]):
        for _, label in tied:
            true, false = true + label, false + 1 - label
        yield true, false


def roc_auc(labels: Numbers, scores: Numbers) -> float:
    curve = [(0.0, 0.0), *alarms(labels, scores)]
    area = sum((t0 + t1) / 2 * (f1 - f0) for (t0, f0), (t1, f1) in pairwise(curve))
    return area / math.prod(curve[-1])


def average_precision(labels: Numbers, scores: Numbers) -> float:
    curve = [(0.0, 0.0), *alarms(labels, scores)]
    gains = (
        (true - before) * true / (true + false) for (before, _), (true, false) in pairwise(curve)
    )
    return math.fsum(gains) / sum(labels)


METRICS = {
    "accuracy": Metric("classification", accuracy),
    "balanced accuracy": Metric("classification", balanced_accuracy),
    "F1": Metric("classification", f1),
    "macro F1": Metric("classification", macro_f1),
    "RMSE": Metric("regression", rmse, higher_is_better=False),
    "MAE": Metric("regression", mae, higher_is_better=False),
    "R squared": Metric("regression", r_squared),
    "adjusted Rand index": Metric("clustering", adjusted_rand_index),
    "ROC AUC": Metric("anomalies", roc_auc),
    "average precision": Metric("anomalies", average_precision),
}
