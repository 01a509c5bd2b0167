"""A lab's training rows as a CSV file."""

from decimal import Decimal

from judge.courses.spreadsheet import as_csv
from judge.models.lab import TrainingData


def training_csv(data: TrainingData) -> bytes:
    """A missing number is an empty cell. Text that a spreadsheet would run gets a `'` in front."""
    rows: list[list[object]] = [[*data.features]]
    rows += [[each] if isinstance(each, str) else [*map(_in_full, each)] for each in data.X]
    if data.y is not None:
        for row, label in zip(rows, [data.target, *map(_in_full, data.y)], strict=True):
            row.append(label)
    return as_csv(rows).encode(errors="replace")


def _in_full(number: float | None) -> Decimal | None:
    """`as_csv` would round a float, as suits a mark."""
    return None if number is None else Decimal(repr(number).removesuffix(".0"))
