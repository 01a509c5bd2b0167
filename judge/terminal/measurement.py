"""A `Measurement` as a table and sentences: what the terminal and the notebook both show."""

from collections.abc import Iterator

from rich.console import RenderableType, group
from rich.table import Column, Table

from judge.ipynb.places import place_of, words_in_cells
from judge.models.measurement import Cost, Measurement
from judge.source import normalise
from judge.terminal.console import plain


def in_cells(found: Measurement, code: str) -> Measurement:
    """For code from a notebook, pointing at the places that the learner sees."""
    code, slowest = normalise(code), found.slowest
    if slowest and (place := place_of(code, slowest.line)):
        slowest = slowest.model_copy(update={"cell": place[0] or None, "line": place[1]})
    findings = [words_in_cells(each, code) for each in found.findings]
    return found.model_copy(update={"slowest": slowest, "findings": findings})


def table_of(found: Measurement) -> list[list[str]]:
    """The headings, and then a row for each size."""
    rows = [[" and ".join(found.axes), "Your time", "Reference", "Your memory", "Reference"]]
    for row in found.sizes:
        costs = (row.yours, row.reference)
        rows.append([f"{row.size:,}", *map(_time, costs), *map(_memory, costs)])
    return rows


@group()
def measurement_page(found: Measurement) -> Iterator[RenderableType]:
    if found.sizes:
        headings, *rows = table_of(found)
        columns = (Column(plain(heading), justify="right") for heading in headings)
        table = Table(*columns, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*row)
        yield from (table, "")
    yield from map(plain, found.findings)
    if slowest := found.slowest:
        yield from ("", plain(f"▶ {slowest.place}  {slowest.text}", "yellow"))


def _time(cost: Cost | None) -> str:
    return _scaled(cost.seconds * 1e6, ("µs", "ms", "s")) if cost else "-"


def _memory(cost: Cost | None) -> str:
    peak = cost.peak_bytes if cost else None
    return "-" if peak is None else _scaled(peak, ("B", "kB", "MB"))


def _scaled(amount: float, units: tuple[str, ...]) -> str:
    if amount >= 999.5 and len(units) > 1:
        return _scaled(amount / 1000, units[1:])
    return f"{amount:.{int(0 < amount < 9.95)}f} {units[0]}"
