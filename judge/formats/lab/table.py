"""What a data file holds, whatever its kind."""

import re
from pathlib import Path
from typing import NamedTuple

from judge.formats.fault import Fault, Faulty
from judge.formats.lab.settings import MOST_CLASSES, MOST_FEATURES, MOST_VALUES, DataSettings
from judge.models.lab import Features

MOST_BYTES = 20 * 2**20


class Table(NamedTuple):
    features: list[str]
    X: list[Features]
    y: list[float]
    classes: list[str]


def check_size(path: Path, rows: int, features: int) -> None:
    if rows * features > MOST_VALUES or features > MOST_FEATURES:
        message = (
            f"{rows:,} rows of {features:,} features are too many. A lab has at most "
            f"{MOST_VALUES:,} values, and {MOST_FEATURES:,} features."
        )
        raise Faulty(Fault.at(path, message))


def number_classes(
    path: Path, data: DataSettings, labels: dict[int, str]
) -> tuple[list[float], list[str]]:
    """Each label as its place among the classes, and those. The labels are by their row."""
    labels = {
        row: re.sub(r"^(-?\d+)[.,]0+$", r"\1", " ".join(s.split())) for row, s in labels.items()
    }
    seen, numbers = set(labels.values()), set(map(str, range(len(data.classes))))
    if seen <= numbers and not seen <= set(data.classes):  # They are places already.
        return [int(label) for label in labels.values()], data.classes
    classes = data.classes or sorted(seen, key=_in_natural_order)
    if len(classes) > MOST_CLASSES:
        message = (
            f"{data.target} has {len(classes):,} different values, and a lab has at most "
            f"{MOST_CLASSES} classes. For a number to predict, choose a metric such as RMSE."
        )
        raise Faulty(Fault.at(path, message))
    places = {name.casefold(): place for place, name in enumerate(classes)}
    for row, label in labels.items():
        if label.casefold() not in places:
            message = f"Row {row}: {label!r:.40} is not among `classes` in lab.toml. Add it there."
            raise Faulty(Fault.at(path, message))
    used = sorted(set(places.values()))  # "Spam" and "spam" are one.
    y: list[float] = [used.index(places[label.casefold()]) for label in labels.values()]
    return y, [classes[place] for place in used]


def _in_natural_order(label: str) -> tuple[float, str, str]:
    try:
        return float(label), "", label
    except ValueError:
        return float("inf"), label.casefold(), label
