"""From a lab's settings to its rules and to where its rows come from."""

import ast
from pathlib import Path

from judge.formats.fault import Fault, Faulty
from judge.formats.files import read_text, toml_line_of
from judge.formats.lab.settings import LabSettings
from judge.formats.lab.table import MOST_BYTES, Table, check_size
from judge.formats.native.reference import read_python
from judge.grading.labs.metrics import METRICS
from judge.grading.labs.split import DataError, split_rows
from judge.models.lab import Advice, DataSource, Lab, RowCounts, Rows
from judge.sandbox.inside.imports import Import, imported

_OWN_RANDOM_NUMBERS = ("numpy", "random", "secrets", "torch")


def read_source(path: Path, settings: LabSettings) -> tuple[Lab, DataSource]:
    """`path` is that of `lab.toml`."""
    data = settings.data
    if data.file and not data.file.endswith(".py"):
        table = _read_table(file := path.with_name(data.file), settings)
        lab, rows = _lab(path, settings, table.features, table.classes), Rows(X=table.X, y=table.y)
        try:
            split_rows(lab, rows)
        except DataError as error:
            raise Faulty(Fault.at(file, error.cause)) from None
        return lab, DataSource(rows=rows)
    lab = _lab(path, settings, data.feature_names, data.classes)
    check_size(path, lab.rows.total, len(lab.features))
    if data.file:
        return lab, DataSource(generator=_read_generator(path.with_name(data.file)))
    return lab, DataSource(scikit_learn=data.scikit_learn)


def _lab(path: Path, settings: LabSettings, features: list[str], classes: list[str]) -> Lab:
    data, slip = settings.data, None
    seeks_one_class = settings.task == "anomalies" or settings.metric == "F1"
    if not features:
        slip = "There are no features. Name them in `features`, or one column in `text`."
    elif settings.task != "regression" and len(classes) < 2:
        slip = "There must be two classes or more. Name them in `classes`."
    elif seeks_one_class and not (len(data.classes) == 2 or classes == ["0", "1"]):
        slip = f"{settings.metric} takes two `classes`: name the usual one, then the one to find."
    if slip:
        raise Faulty(Fault.at(path, slip, toml_line_of(read_text(path), ["data"])))
    return Lab(
        metric=settings.metric,
        higher_is_better=METRICS[settings.metric].higher_is_better,
        bars=settings.bars_in_order,
        task=settings.task,
        rows=RowCounts(**dict(settings.rows)),
        features=features,
        is_text=data.text is not None,
        target=data.target,
        classes=classes,
        credit=" ".join(data.credit.split()),
        advice=Advice(**{name: " ".join(text.split()) for name, text in settings.advice}),
    )


def _read_table(file: Path, settings: LabSettings) -> Table:
    # Start-up: these load NumPy and a decoder, which no bundled lab needs.
    from judge.formats.lab.csv_file import read_csv  # noqa: PLC0415
    from judge.formats.lab.npz_file import read_npz  # noqa: PLC0415

    readers = {".csv": read_csv, ".tsv": read_csv, ".txt": read_csv, ".npz": read_npz}
    if not (reader := readers.get(file.suffix.lower())):
        raise Faulty(Fault.at(file, "A lab's data is CSV, NPZ or Python. Save this as CSV."))
    try:
        if file.stat().st_size > MOST_BYTES:
            raise Faulty(Fault.at(file, f"This is over {MOST_BYTES // 2**20} MB. Keep fewer rows."))
        return reader(file, settings.data, has_classes=settings.task != "regression")
    except OSError as error:
        raise Faulty(Fault.at(file, f"This file can't be read: {error.strerror}.")) from None


def _read_generator(file: Path) -> str:
    source, tree = read_python(file)
    for node in ast.walk(tree):
        names = [name for _, name, _ in imported(node)] if isinstance(node, Import) else []
        if any(name.partition(".")[0] in _OWN_RANDOM_NUMBERS for name in names):
            message = "With this, the rows could differ between machines. Use `chance` and `math`."
            raise Faulty(Fault.at(file, message, getattr(node, "lineno", None)))
    return source
