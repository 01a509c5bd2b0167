"""An NPZ file, as `numpy.savez(file, X=X, y=y)` writes it."""

import math
import zlib
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np

from judge.formats.fault import Fault, Faulty
from judge.formats.lab.settings import DataSettings
from judge.formats.lab.table import MOST_BYTES, Table, check_size, number_classes

_SAVE = "Save it with numpy.savez(file, X=X, y=y), from arrays of numbers or of str."


def read_npz(path: Path, data: DataSettings, *, has_classes: bool) -> Table:
    def fault(message: str) -> Faulty:
        return Faulty(Fault.at(path, message))

    X, y = _arrays(path, "X", data.target)
    if X.ndim != (1 if data.text else 2) or X.dtype.kind not in ("U" if data.text else "biuf"):
        wanted = "one str for each row" if data.text else "numbers, in shape (rows, features)"
        raise fault(f"X holds {X.dtype}, in shape {X.shape}. It should hold {wanted}.")
    if y.shape != X.shape[:1] or y.dtype.kind not in "biuf" + "U" * has_classes:
        raise fault(
            f"{data.target} holds {y.dtype}, in shape {y.shape}. X has {len(X)} rows to label."
        )
    width = 1 if data.text else X.shape[1]
    check_size(path, len(X), width)
    names = data.feature_names or [f"x{place}" for place in range(width)]
    if len(names) != width:
        raise fault(f"X has {width} columns, but `features` in lab.toml has {len(names)}.")
    if y.dtype.kind == "f" and len(bad := np.flatnonzero(~np.isfinite(y))):
        raise fault(f"{data.target}[{bad[0]}] is {y[bad[0]]}. Delete that row.")
    rows = X.tolist()
    if not data.text:
        if len(places := np.argwhere(np.isinf(X) if data.missing else ~np.isfinite(X))):
            row, column = places[0]
            cure = "Correct it. With missing = true in lab.toml, NaN is allowed."
            raise fault(f"X[{row}, {column}] is {X[row, column]}. {cure}")
        rows = [[None if math.isnan(v) else v for v in row] for row in X.astype(float).tolist()]
    if not has_classes:
        return Table(names, rows, y.astype(float).tolist(), [])
    labels = map(str, (y.astype(int) if y.dtype == bool else y).tolist())
    return Table(names, rows, *number_classes(path, data, dict(enumerate(labels))))


def _arrays(path: Path, *names: str) -> list[Any]:
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise Faulty(Fault.at(path, f"Unpacked, it is over {MOST_BYTES // 2**20} MB."))
        with np.load(path, allow_pickle=False) as arrays:
            if missing := [name for name in names if name not in arrays]:
                found = ", ".join(arrays)[:200]
                raise Faulty(
                    Fault.at(path, f"It has no array {missing[0]}, only: {found}. {_SAVE}")
                )
            return [np.asarray(arrays[name]) for name in names]
    except (BadZipFile, zlib.error, EOFError, MemoryError):
        raise Faulty(Fault.at(path, f"This is not a whole NPZ file. {_SAVE}")) from None
    except ValueError as error:
        cause = "It holds Python objects, and a pickle is never loaded"
        cause = cause if "pickle" in str(error) else "An array in it is damaged"
        raise Faulty(Fault.at(path, f"{cause}. {_SAVE}")) from None
