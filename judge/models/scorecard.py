"""What a lab adds to a `Result`. Of the held-out rows it holds nothing."""

from typing import Literal

from judge.model import Model
from judge.models.lab import BarName, Scale


class CountTable(Model):
    """Such as a confusion matrix. Its rows are the true classes."""

    title: str
    rows: list[str]
    columns: list[str]
    column_label: str
    counts: list[list[int]]
    has_diagonal: bool
    """Whether the right answers lie on it."""


class Chart(Model):
    title: str
    mark: Literal["dots", "line"]
    x_label: str
    y_label: str
    points: list[tuple[float, float]]
    has_log_y: bool = False


class Scorecard(Scale):
    scored_on: Literal["validation", "held-out"]
    """The rows that the result's `score` is for."""
    reached: BarName | None = None
    """The hardest bar that `score` reaches."""
    training: float | None = None
    validation: float | None = None
    luck: float | None = None
    """Two standard errors of `validation`. None if the rows can't tell."""
    table: CountTable | None = None
    charts: list[Chart] = []
    output: str = ""
    """What the code printed before it saw a held-out row."""
