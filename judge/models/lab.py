"""A lab: its rules, which are public, and its data, which is not."""

from collections.abc import Iterable
from typing import Any, Literal

from judge.model import Model

LabTask = Literal["classification", "regression", "clustering", "anomalies"]
BarName = Literal["baseline", "fair", "pass", "strong"]

Features = list[float | None] | str
"""One row's numbers, with None for a missing one; or its text."""


class Bar(Model):
    name: BarName
    score: float


class Scale(Model):
    """How to read a score."""

    metric: str
    """As a learner reads it, such as "balanced accuracy"."""
    higher_is_better: bool
    bars: list[Bar]
    """From the easiest to the hardest. All but `fair` are always there."""

    def bar(self, name: BarName) -> float:
        return next(bar.score for bar in self.bars if bar.name == name)

    def lead(self, score: float, other: float) -> float:
        """By how much `score` is the better. Negative if it is the worse."""
        return score - other if self.higher_is_better else other - score

    @property
    def span(self) -> float:
        """From the baseline bar to the strong one."""
        return self.lead(self.bar("strong"), self.bar("baseline"))

    def reached_by(self, score: float) -> list[Bar]:
        return [bar for bar in self.bars if self.lead(score, bar.score) >= 0]

    def passes(self, score: float) -> bool:
        return self.lead(score, self.bar("pass")) >= 0

    def best(self, scores: Iterable[float | None]) -> float | None:
        known = [score for score in scores if score is not None]
        return (max if self.higher_is_better else min)(known, default=None)


class RowCounts(Model):
    training: int
    validation: int
    held_out: int

    @property
    def total(self) -> int:
        return self.training + self.validation + self.held_out

    @property
    def at_once(self) -> int:
        """The most rows that one call of `predict` is given."""
        return max(self.validation, self.held_out)


class Advice(Model):
    """The author's own, which takes the place of a general cure."""

    underfits: str = ""
    overfits: str = ""


class Lab(Scale):
    task: LabTask
    rows: RowCounts
    features: list[str]
    is_text: bool
    """Then there is one feature."""
    target: str
    classes: list[str]
    """The name of each label, from 0. Empty for a regression."""
    credit: str
    advice: Advice = Advice()
    has_trainer: bool = False
    """Then the lab's own code fits and predicts, and calls the learner's."""

    @property
    def is_supervised(self) -> bool:
        """Otherwise not even the training rows' labels are given."""
        return self.task in ("classification", "regression")


class Rows(Model):
    X: list[Any]
    """`Features` for each row. Left unchecked, since there can be very many numbers."""
    y: list[Any]


class DataSource(Model):
    """One of these is set."""

    rows: Rows | None = None
    scikit_learn: str | None = None
    generator: str | None = None


class TrainingData(Model):
    """What `fit` is given, and all that a learner may have of a lab's data."""

    features: list[str]
    target: str | None
    X: list[Features]
    y: list[float] | None
