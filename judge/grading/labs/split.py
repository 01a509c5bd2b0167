"""Deals a lab's rows into training, validation and held-out rows, alike on every machine."""

import json
from bisect import bisect_left
from collections import defaultdict
from random import Random

from judge.model import Model, digest
from judge.models.lab import Lab, Rows
from judge.sandbox.base import SandboxError


class DataError(SandboxError):
    """The lab's data is at fault. Only its author may see `cause`."""

    def __init__(self, cause: str) -> None:
        super().__init__("The lab's data can't be loaded. `mljudge verify` tells its author why.")
        self.cause = cause


class Split(Model):
    training: Rows
    validation: Rows
    held_out: Rows


def split_rows(lab: Lab, rows: Rows, seed: int = 0) -> Split:
    """Each part gets its share of each class, or of each tenth of a numeric target's values."""
    if len(rows.y) < lab.rows.total:
        raise DataError(f"It has {len(rows.y):,} rows, but [rows] asks for {lab.rows.total:,}.")
    # Seeded by the labels too. Or, in a file sorted by class, a row's place would tell its label.
    chance = Random(digest(json.dumps([seed, rows.X, rows.y]))).random
    # Of `Random`'s methods, only `random` is sure to give the same in every Python.
    shuffled = sorted(range(len(rows.y)), key=lambda _: chance())
    groups = defaultdict(list)
    in_order = sorted(rows.y)
    for index in shuffled:
        label = rows.y[index]
        tenth = 10 * bisect_left(in_order, label) // len(in_order)
        groups[label if lab.classes else tenth].append(index)
    places = {
        index: (rank + 0.5) / len(group)
        for group in groups.values()
        for rank, index in enumerate(group)
    }
    interleaved = sorted(shuffled, key=places.__getitem__)
    parts = {}
    for name, count in lab.rows:
        chosen = sorted(interleaved[:count], key=lambda _: chance())
        del interleaved[:count]
        parts[name] = part = Rows(X=[rows.X[i] for i in chosen], y=[rows.y[i] for i in chosen])
        _check_labels(lab, part, name.replace("_", "-"))
    return Split(**parts)


def _check_labels(lab: Lab, part: Rows, name: str) -> None:
    seen = set(part.y)
    for label, title in enumerate(lab.classes):
        if label not in seen:
            raise DataError(f"Too few rows have the class {title!r}: no {name} row would.")
    if len(seen) < 2:
        raise DataError(f"All the {name} rows would have the same {lab.target}.")
