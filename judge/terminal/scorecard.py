"""A lab's score, bars and pictures as lines of text."""

import math
import textwrap
from collections.abc import Iterator
from itertools import pairwise

from rich.text import Text

from judge.models.scorecard import Chart, CountTable, Scorecard
from judge.terminal.console import plain

_CHART_HEIGHT = 9
_CHART_WIDTH = 56
_LONGEST_NAME = 14
_MARKS = {True: ("✓", "green"), False: (" ", "dim"), None: (">", "bold")}


def bars_and_score(card: Scorecard, score: float) -> list[tuple[str, float, bool | None]]:
    """The bars with whether each is reached, and among them the learner's score."""
    rows: list[tuple[str, float, bool | None]] = [
        (bar.name, bar.score, card.lead(score, bar.score) >= 0) for bar in card.bars
    ]
    rows.insert(len(card.reached_by(score)), ("yours", score, None))
    return rows


def other_scores(card: Scorecard) -> str:
    scores = {"training": card.training}
    if card.scored_on == "held-out":
        scores["validation"] = card.validation
    known = [f"{score:g} on the {rows} rows" for rows, score in scores.items() if score is not None]
    return f"It scores {', and '.join(known)}." if known else ""


def luck_note(card: Scorecard) -> str:
    return (
        f"By the luck of which rows were drawn, the validation score can be off by about "
        f"{card.luck:g}. The held-out rows have luck of their own."
        if card.luck
        else ""
    )


def extent(chart: Chart, axis: int) -> tuple[float, float]:
    values = [point[axis] for point in chart.points]
    low, high = min(values, default=0), max(values, default=0)
    room = max(1, abs(low) / 10)  # Adding 1 doesn't change a large float.
    return (low, high) if high > low else (low - room, high + room)


def unit_points(chart: Chart) -> list[tuple[float, float]]:
    """Each point's place, from 0 to 1 along each axis."""
    (left, right), (bottom, top) = extent(chart, 0), extent(chart, 1)

    def height(y: float) -> float:
        return math.log(y) - math.log(bottom) if chart.has_log_y else y - bottom

    return [((x - left) / (right - left), height(y) / height(top)) for x, y in chart.points]


def picture_lines(card: Scorecard, width: int) -> Iterator[Text]:
    if card.table:
        yield from _table(card.table)
    for chart in card.charts:
        yield from _chart(chart, max(10, min(_CHART_WIDTH, width - 14)))


def score_lines(card: Scorecard, score: float | None, width: int) -> Iterator[Text]:
    if score is not None:
        yield Text()
        for name, value, is_reached in bars_and_score(card, score):
            mark, style = _MARKS[is_reached]
            yield plain(f"  {mark} {name:9}{value:g}", style)
    if others := other_scores(card):
        yield plain(f"  {others}")
    for line in textwrap.wrap(luck_note(card), max(20, width - 2)):
        yield plain(f"  {line}", "dim")


def _table(table: CountTable) -> Iterator[Text]:
    names, columns = (
        [name[:_LONGEST_NAME] for name in each] for each in (table.rows, table.columns)
    )
    margin = max(map(len, ["true", *names]))
    cell = 2 + max(map(len, [*columns, *(str(n) for row in table.counts for n in row)]), default=0)
    yield Text()
    yield plain(f"{table.title}, on the validation rows", "bold")
    yield plain(f"  {'':{margin}}  {table.column_label.lower()}", "dim")
    yield plain(f"  {'true':{margin}}" + "".join(f"{name:>{cell}}" for name in columns), "dim")
    for row, (name, counts) in enumerate(zip(names, table.counts, strict=False)):
        line = Text.assemble(plain(f"  {name:{margin}}", "dim"))
        for column, count in enumerate(counts):
            style = ("green" if row == column else "red") if table.has_diagonal else ""
            line.append(f"{count or '·':>{cell}}", style if count else "dim")
        yield line


def _chart(chart: Chart, width: int) -> Iterator[Text]:
    places = unit_points(chart)
    if chart.mark == "line":
        places = [
            (x0 + (x1 - x0) * step / width, y0 + (y1 - y0) * step / width)
            for (x0, y0), (x1, y1) in pairwise(places)
            for step in range(width + 1)
        ]
    cells = {(round(x * (width - 1)), round(y * (_CHART_HEIGHT - 1))) for x, y in places}
    (left, right), (bottom, top) = ([f"{end:.4g}" for end in extent(chart, k)] for k in (0, 1))
    margin = max(len(bottom), len(top))
    yield Text()
    yield Text.assemble(plain(chart.title, "bold"), plain(f" ({chart.y_label.lower()})", "dim"))
    for row in reversed(range(_CHART_HEIGHT)):
        label = {0: bottom, _CHART_HEIGHT - 1: top}.get(row, "")
        dots = "".join("•" if (column, row) in cells else " " for column in range(width))
        yield Text.assemble(plain(f"  {label:>{margin}} │", "dim"), plain(dots.rstrip(), "cyan"))
    between = chart.x_label.center(max(0, width - len(left) - len(right)))
    yield plain(f"  {'':{margin}} └{'─' * width}", "dim")
    yield plain(f"  {'':{margin}}  {left}{between}{right}", "dim")
