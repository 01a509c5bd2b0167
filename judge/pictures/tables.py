"""The kinds that draw numbers by name: bars, and a matrix as a heat map."""

from typing import Any, Literal

from judge.pictures import shapes
from judge.pictures.fields import Expression
from judge.pictures.plot import Plot, PlotContent, Values

_MAX_BARS = 40
_MAX_SIDE = 64


class Bars(Plot):
    kind: Literal["bars"]
    heights: Expression
    names: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        series = shapes.named(values["heights"], "The bars", _bars)
        count = len(next(iter(series.values())))
        if self.names:
            count = len(shapes.items(values["names"], "The bars' names"))
        for heights in series.values():
            shapes.items(heights, "The bars", count)
        names = _names(values, "names", count)
        summary = " ".join(
            f"{name or 'The bars'}: {_listed(names, heights)}." for name, heights in series.items()
        )
        return PlotContent({"series": series, "names": names}, summary)


def _bars(value: Any, what: str) -> list[float]:
    return shapes.filled(shapes.numbers(shapes.items(value, what, most=_MAX_BARS), what), what)


def _listed(names: list[str], heights: list[float]) -> str:
    return ", ".join(f"{name} is {height:.3g}" for name, height in zip(names, heights, strict=True))


class Heatmap(Plot):
    kind: Literal["heatmap"]
    matrix: Expression
    rows: Expression = ""
    columns: Expression = ""

    def read(self, values: Values, given: Values) -> PlotContent:
        found = _side(values["matrix"], "The matrix's rows")
        height, width = len(found), len(_side(found[0], "The matrix's columns"))
        matrix = shapes.rows(found, "The matrix", width)
        rows, columns = _names(values, "rows", height), _names(values, "columns", width)
        cells = [(matrix[i][j], rows[i], columns[j]) for i in range(height) for j in range(width)]
        extremes = " and ".join(
            f"the {word} is {value:.3g}, in row {row}, column {column}"
            for word, (value, row, column) in (("least", min(cells)), ("greatest", max(cells)))
        )
        summary = f"Of {height} by {width} values, {extremes}."
        return PlotContent({"matrix": matrix, "rows": rows, "columns": columns}, summary)


def _side(value: Any, what: str) -> list[Any]:
    return shapes.filled(shapes.items(value, what, most=_MAX_SIDE), what)


def _names(values: Values, field: str, count: int) -> list[str]:
    names = values.get(field, list(range(count)))
    if isinstance(names, list) and len(names) != count:
        raise shapes.NotDrawable(f"Expected {len(names)} {field}, but got {count}.")
    what = f"The {field}"
    return [shapes.text(name, what) for name in shapes.items(names, what, count)]
