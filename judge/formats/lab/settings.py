"""`lab.toml`."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field, FiniteFloat

from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_toml, read_text, toml_line_of
from judge.grading.labs.metrics import METRICS
from judge.model import Model
from judge.models.lab import Advice, Bar, BarName, LabTask, RowCounts
from judge.models.problem import Text

MOST_ROWS = 30_000
MOST_VALUES = 500_000
MOST_FEATURES = 5_000
MOST_CLASSES = 30

_Count = Annotated[int, Field(ge=2, le=MOST_ROWS)]


class _Rows(RowCounts):
    training: _Count
    validation: _Count
    held_out: _Count


class DataSettings(Model):
    file: Text | None = None
    scikit_learn: Literal["breast_cancer", "diabetes", "digits", "iris", "wine"] | None = None
    target: Text = "y"
    features: list[Text] | Annotated[int, Field(ge=1, le=MOST_FEATURES)] = []
    """Their names, or how many there are."""
    text: Text | None = None
    classes: list[Text] = Field(default=[], max_length=MOST_CLASSES)
    decimal: Literal[".", ","] | None = None
    missing: bool = False
    credit: str = ""

    @property
    def feature_names(self) -> list[str]:
        """Empty where the file is to tell."""
        if isinstance(self.features, int):
            return [f"x{place}" for place in range(self.features)]
        return [self.text] if self.text else self.features


class LabSettings(Model):
    metric: str
    bars: dict[BarName, FiniteFloat]
    rows: _Rows
    data: DataSettings
    advice: Advice = Advice()

    @property
    def task(self) -> LabTask:
        return METRICS[self.metric].task

    @property
    def bars_in_order(self) -> list[Bar]:
        return [Bar(name=n, score=self.bars[n]) for n in get_args(BarName) if n in self.bars]


def read_settings(path: Path) -> LabSettings:
    settings = parse_toml(LabSettings, path, text := read_text(path))
    if slips := list(_slips(settings)):
        raise Faulty(*(Fault.at(path, slip, toml_line_of(text, [key])) for key, slip in slips))
    return settings


def _slips(settings: LabSettings) -> Iterator[tuple[str, str]]:
    data = settings.data
    if not (metric := METRICS.get(settings.metric)):
        yield "metric", f"There is no such metric. Choose from: {', '.join(METRICS)}."
        return
    if missing := [name for name in ("baseline", "pass", "strong") if name not in settings.bars]:
        yield "bars", f'The bar "{missing[0]}" is missing. Add it.'
    for easier, harder in pairwise(settings.bars_in_order):
        if harder.score == easier.score or (harder.score > easier.score) != metric.higher_is_better:
            way = "higher" if metric.higher_is_better else "lower"
            yield (
                harder.name,
                f'For {settings.metric}, "{harder.name}" must be {way} than "{easier.name}".',
            )
    if settings.rows.total > MOST_ROWS:
        yield "rows", f"A lab has at most {MOST_ROWS:,} rows in all. Use fewer."
    if bool(data.file) == bool(data.scikit_learn):
        yield "data", "Give either `file` or `scikit_learn`."
    elif data.file and Path(data.file).name != data.file:
        yield "file", "Put the file in this folder, and give only its name."
    if data.text and data.features:
        yield "text", "A lab has either `features` or one column of `text`. Keep one."
    if data.target in data.feature_names:
        yield "target", "The target is among the features, which gives the answer away."
    if data.classes and metric.task == "regression":
        yield "classes", f"{settings.metric} is for numbers, not classes. Remove this."
    if len(set(data.classes)) < len(data.classes):
        yield "classes", "A class appears twice. Keep one."
