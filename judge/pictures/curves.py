"""The kinds that draw lines."""

from collections.abc import Mapping
from typing import Any, Literal

from judge.pictures import shapes
from judge.pictures.controls import Control
from judge.pictures.fields import Expression, Span
from judge.pictures.plot import Plot, PlotContent, Values, WithPoints, span_of, spot

_CURVE_SAMPLES = 121
_SWEEP_SAMPLES = 16

Lines = dict[str, list[list[float]]]


class Curve(WithPoints):
    kind: Literal["curve"]
    x_range: Span | None = None
    x: Expression = ""
    y: Expression

    def runs(self, given: Values, controls: Mapping[str, Control]) -> list[Values]:
        if self.x:
            return [given]
        low, high = span_of(given, 0, self.x_range)
        gaps = _CURVE_SAMPLES - 1
        return [{**given, "grid": [low + (high - low) * i / gaps for i in range(gaps + 1)]}]

    def read(self, values: Values, given: Values) -> PlotContent:
        xs = shapes.numbers(values["x"] if self.x else given["grid"], "The curve's x values")
        lines = shapes.named(values["y"], "The curve", lambda ys, what: _line(xs, ys, what))
        return PlotContent({"lines": lines} | self.read_points(values), describe_lines(lines))


class Loss(Plot):
    kind: Literal["loss"]
    x_label: str = "Epochs"
    y_label: str = "Loss"
    sweep: str = ""
    y: Expression

    def runs(self, given: Values, controls: Mapping[str, Control]) -> list[Values]:
        if not self.sweep:
            return [given]
        choices = controls[self.sweep].choices if self.sweep in controls else []
        counts = [choice for choice in choices if isinstance(choice, int)]
        if not counts or counts != choices:
            raise ValueError("`sweep` must name a control whose values are whole numbers.")
        first, reach = min(counts), given[self.sweep] - min(counts)
        # Closer together at the start, where a loss moves most and a run costs least.
        shares = ((i / (_SWEEP_SAMPLES - 1)) ** 2 for i in range(_SWEEP_SAMPLES))
        offsets = {min(reach, max(i, round(reach * share))) for i, share in enumerate(shares)}
        return [{**given, self.sweep: first + offset} for offset in sorted(offsets)]

    def sketch(self, runs: list[Values], answers: list[Values]) -> PlotContent:
        lines: Lines = {}
        if not self.sweep:
            lines = shapes.named(answers[0]["y"], "The curve", _numbered)
        else:
            for run, answer in zip(runs, answers, strict=True):
                count = run[self.sweep]
                what = f"With {self.sweep} = {count}"
                for name, loss in shapes.named(answer["y"], what, shapes.number).items():
                    lines.setdefault(name, []).append([count, loss])
            if len(lines) > shapes.MAX_COLOURS:
                raise shapes.NotDrawable("The curves change their names from one run to the next.")
        return PlotContent({"lines": lines}, describe_lines(lines))


def _line(xs: list[float], ys: Any, what: str) -> list[list[float]]:
    heights = shapes.filled(shapes.numbers(ys, what, len(xs)), what)
    return [[x, y] for x, y in zip(xs, heights, strict=True)]


def _numbered(ys: Any, what: str) -> list[list[float]]:
    return _line([i + 1 for i in range(len(shapes.items(ys, what)))], ys, what)


def describe_lines(lines: Lines) -> str:
    def describe(name: str, line: list[list[float]]) -> str:
        heights = [y for _, y in line]
        return (
            f"{name or 'The line'} runs from {spot(line[0])} to {spot(line[-1])}, "
            f"at heights from {min(heights):.3g} to {max(heights):.3g}."
        )

    return " ".join(describe(name, line) for name, line in lines.items())
