"""The kinds that draw on a plane of two features."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from judge.pictures import shapes
from judge.pictures.controls import Control
from judge.pictures.curves import describe_lines
from judge.pictures.fields import Expression, Span, slip
from judge.pictures.plot import Plot, PlotContent, Values, WithPoints, read_arrows, span_of, spot

Margins = dict[str, list[float]]
"""For each class and each point of the grid, a number that is positive inside its region."""


class OnGrid(WithPoints):
    x_range: Span | None = None
    y_range: Span | None = None
    resolution: int = Field(default=48, ge=8, le=80)

    def runs(self, given: Values, controls: Mapping[str, Control]) -> list[Values]:
        size = self.resolution
        xs, ys = (
            [low + (high - low) * (i + 0.5) / size for i in range(size)]
            for low, high in self._spans(given)
        )
        return [{**given, "grid": [[x, y] for y in ys for x in xs]}]

    def read_plane(self, values: Values, given: Values) -> dict[str, Any]:
        x_range, y_range = self._spans(given)
        grid = {"x": list(x_range), "y": list(y_range), "size": self.resolution}
        return {"grid": grid} | self.read_points(values)

    def _spans(self, given: Values) -> tuple[Span, Span]:
        return span_of(given, 0, self.x_range), span_of(given, 1, self.y_range)


class Regions(OnGrid):
    kind: Literal["regions"]
    classes: Expression = ""
    scores: Expression = ""
    probability: Expression = ""
    threshold: Expression = "0.5"

    @model_validator(mode="after")
    def _check(self) -> Self:
        if [self.classes, self.scores, self.probability].count("") != 2:
            raise slip("Give exactly one of `classes`, `scores` and `probability`")
        return self

    def read(self, values: Values, given: Values) -> PlotContent:
        parts, count = self.read_plane(values, given), len(given["grid"])
        pair = sorted(set(parts["labels"]) - {None})
        low, high = pair if len(pair) == 2 else ("0", "1")
        if self.classes:
            margins = _from_classes(shapes.classes(values["classes"], "The classes", count))
            parts["is_stepped"] = True
        elif self.probability:
            chances = shapes.numbers(values["probability"], "The probabilities", count)
            if strays := [chance for chance in chances if not 0 <= chance <= 1]:
                raise shapes.NotDrawable(f"The probabilities: {strays[0]:.4g} is not from 0 to 1.")
            threshold = shapes.number(values["threshold"], "The threshold")
            margins = _from_sides([chance - threshold for chance in chances], low, high)
            parts["shades"] = {low: [1 - chance for chance in chances], high: chances}
        elif isinstance(shapes.items(values["scores"], "The scores", count)[0], list):
            margins = _from_contest(values["scores"])
        else:
            margins = _from_sides(shapes.numbers(values["scores"], "The scores", count), low, high)
        shares = [
            f"class {name} takes {sum(m > 0 for m in margin) / count:.0%}"
            for name, margin in margins.items()
        ]
        summary = f"Of the plane, {', '.join(shares) or 'no class takes any part'}."
        return PlotContent(parts | {"margins": margins}, summary)


def _from_classes(found: list[str | None]) -> Margins:
    names = sorted({name for name in found if name is not None})
    return {name: [1 if item == name else -1 for item in found] for name in names}


def _from_sides(scores: list[float], low: str, high: str) -> Margins:
    return {low: [-score for score in scores], high: scores}


def _from_contest(value: list[Any]) -> Margins:
    """Class k wins where column k is largest."""
    width = len(shapes.items(value[0], "The classes", most=shapes.MAX_COLOURS))
    scores = shapes.rows(value, "The scores", max(2, width), len(value))
    return {str(k): [row[k] - max(row[:k] + row[k + 1 :]) for row in scores] for k in range(width)}


class Surface(OnGrid):
    kind: Literal["surface"]
    height: Expression
    paths: Expression = ""
    arrows: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        heights = shapes.numbers(values["height"], "The surface", len(given["grid"]))
        lines = shapes.named(values["paths"], "The path", _path) if self.paths else {}
        arrows = read_arrows(values)
        lowest = given["grid"][heights.index(min(heights))]
        summary = (
            f"The surface rises from {min(heights):.3g}, at {spot(lowest)}, "
            f"to {max(heights):.3g}. {describe_lines(lines)} {_describe_arrows(arrows)}"
        )
        parts = {"heights": heights, "lines": lines, "arrows": arrows}
        return PlotContent(self.read_plane(values, given) | parts, summary.strip())


def _path(value: Any, what: str) -> list[list[float]]:
    return shapes.filled(shapes.rows(value, what, 2), what)


def _describe_arrows(arrows: list[list[list[float]]]) -> str:
    return " ".join(f"An arrow leads from {spot(a)} to {spot(b)}." for a, b in arrows[:3])


class Scatter(WithPoints):
    kind: Literal["scatter"]
    points: Expression
    before: Expression = ""
    arrows: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        parts = self.read_points(values)
        points, arrows = shapes.filled(parts["points"], "The points"), read_arrows(values)
        before = shapes.rows(values.get("before", []), "The points before", 2)
        if before:
            shapes.items(points, "The points", len(before))
        low, high = ([pick(column) for column in zip(*points, strict=True)] for pick in (min, max))
        middle = [fmean(column) for column in zip(*points, strict=True)]
        summary = (
            f"{len(points)} points lie between {spot(low)} and {spot(high)}, around {spot(middle)}."
        )
        return PlotContent(
            parts | {"before": before, "arrows": arrows},
            f"{summary} {_describe_arrows(arrows)}".strip(),
        )


class Clusters(WithPoints):
    kind: Literal["clusters"]
    points: Expression
    labels: Expression
    centroids: Expression
    before: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        parts = self.read_points(values)
        before = shapes.rows(values.get("before", []), "The first centroids", 2)
        found = shapes.items(values["centroids"], "The centroids", most=shapes.MAX_COLOURS)
        centroids = shapes.rows(found, "The centroids", 2, len(before) or None)
        sizes = Counter(parts["labels"])
        summary = " ".join(
            f"Cluster {k} has {sizes[str(k)]} points around {spot(centroid)}."
            for k, centroid in enumerate(shapes.filled(centroids, "The centroids"))
        )
        return PlotContent(parts | {"centroids": centroids, "before": before}, summary)


class Boxes(Plot):
    kind: Literal["boxes"]
    corners: Expression
    kept: Expression
    scores: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        corners = shapes.filled(shapes.rows(values["corners"], "The boxes", 4), "The boxes")
        count = len(corners)
        kept = shapes.indices(values["kept"], "The kept boxes", count)
        scores = shapes.numbers(values["scores"], "The scores", count) if self.scores else []
        summary = f"Of {count} boxes, these are kept: {', '.join(map(str, kept[:40])) or 'none'}."
        return PlotContent({"corners": corners, "kept": kept, "scores": scores}, summary)
