"""What every kind of plot has."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.model import Model
from judge.models.problem import Text
from judge.pictures import shapes
from judge.pictures.controls import Control
from judge.pictures.fields import IS_EXPRESSION, Expression, Span, Step

Values = Mapping[str, Any]
_MARGIN = 0.08


class PlotContent(NamedTuple):
    parts: dict[str, Any]
    """What the page's renderer for this kind takes."""
    summary: str
    """The same in words, for those who can't see it."""


class Plot(Model):
    title: Text
    caption: str = ""
    x_label: str = ""
    y_label: str = ""
    steps: list[Step] = []
    facts: Expression = ""

    @property
    def expressions(self) -> dict[str, str]:
        """Those that are given, by field."""
        fields = type(self).model_fields
        return {
            name: text for name, text in self if text and IS_EXPRESSION in fields[name].metadata
        }

    def runs(self, given: Values, controls: Mapping[str, Control]) -> list[Values]:
        """The names that the steps see, once for each time that they run.

        Raises `ValueError` if the declaration lacks something for that.
        """
        return [given]

    def sketch(self, runs: list[Values], answers: list[Values]) -> PlotContent:
        """From the value of each expression in each run. Raises `NotDrawable`."""
        return self.read(answers[0], runs[0])

    def read(self, values: Values, given: Values) -> PlotContent:
        raise NotImplementedError


class WithPoints(Plot):
    points: Expression = ""
    labels: Expression = ""
    marked: Expression = ""

    def read_points(self, values: Values) -> dict[str, Any]:
        points = shapes.rows(values.get("points", []), "The points", 2)
        count = len(points)
        return {
            "points": points,
            "labels": shapes.classes(values.get("labels", [None] * count), "The labels", count),
            "marked": shapes.indices(values.get("marked", []), "The marked points", count),
        }


def read_arrows(values: Values) -> list[list[list[float]]]:
    arrows = shapes.items(values.get("arrows", []), "The arrows")
    return [shapes.rows(arrow, "An arrow's ends", 2, 2) for arrow in arrows]


def span_of(given: Values, column: int, declared: Span | None) -> Span:
    """As declared, or else a little wider than that column of the data."""
    if declared:
        return declared
    if "X" not in given or column >= len(given["X"][0]):
        raise ValueError(f"There is no data to take the grid from. Add `{'xy'[column]}_range`.")
    low, high = (pick(row[column] for row in given["X"]) for pick in (min, max))
    margin = (high - low) * _MARGIN or 1
    return low - margin, high + margin


def spot(point: list[float]) -> str:
    return f"({point[0]:.3g}, {point[1]:.3g})"
