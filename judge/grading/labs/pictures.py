"""Pictures of how a model does. Only ever of the validation rows, and of its own losses."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from judge.grading.labs.metrics import Numbers, alarms
from judge.models.lab import Lab
from judge.models.scorecard import Chart, CountTable

_MOST_POINTS = 200
_MOST_COLUMNS = 12
_LARGEST_LOSS = 1e30
_RATIO_FOR_A_LOG_SCALE = 5
_OF_VALIDATION = ", on the validation rows"

Points = list[tuple[float, float]]


def count_table(lab: Lab, labels: Numbers, predictions: Numbers) -> CountTable | None:
    if lab.task not in ("classification", "clustering"):
        return None
    pairs = Counter(zip(labels, predictions, strict=True))
    title, heading = "Confusion matrix", "Predicted"
    columns: dict[float, str] = dict(enumerate(lab.classes))
    if lab.task == "clustering":
        sizes = Counter(predictions)
        title, heading = "The true groups in your clusters", "Your cluster"
        title += f" (the {_MOST_COLUMNS} largest)" * (len(sizes) > _MOST_COLUMNS)
        columns = {each: f"{each:g}" for each, _ in sorted(sizes.most_common(_MOST_COLUMNS))}
    return CountTable(
        title=title,
        rows=lab.classes,
        columns=list(columns.values()),
        column_label=heading,
        counts=[[pairs[row, column] for column in columns] for row in range(len(lab.classes))],
        has_diagonal=lab.task == "classification",
    )


def charts(lab: Lab, labels: Numbers, predictions: Numbers) -> Iterator[Chart]:
    if lab.task == "regression":
        points = [(guess, label - guess) for label, guess in zip(labels, predictions, strict=True)]
        title = f"Residuals{_OF_VALIDATION}"
        yield _chart(title, "dots", f"Predicted {lab.target}", "True minus predicted", points)
    elif lab.task == "anomalies":
        total = sum(labels)
        points = [
            (true / total, true / (true + false)) for true, false in alarms(labels, predictions)
        ]
        # Once all are found, the rest is only a fall to the share of anomalies.
        points = points[: [recall for recall, _ in points].index(1) + 1]
        points.insert(0, (0, points[0][1]))
        title = f"Precision against recall{_OF_VALIDATION}"
        yield _chart(title, "line", "Recall", "Precision", points)


def read_losses(sent: object) -> Points:
    """The child could send anything."""
    points = []
    for item in sent[:_MOST_POINTS] if isinstance(sent, list) else ():
        match item:
            case [int(step), float(loss)] if 0 < step < 10**9:
                points.append((float(step), loss if abs(loss) < _LARGEST_LOSS else math.nan))
    return points


def learning_curve(losses: Points) -> Iterator[Chart]:
    if len(finite := [point for point in losses if math.isfinite(point[1])]) < 2:
        return
    steps, values = zip(*finite, strict=True)
    width = max(later - earlier for earlier, later in pairwise(steps))
    title = "Learning curve" + f", averaged over up to {width:.0f} steps" * (width > 1)
    has_log_y = 0 < _RATIO_FOR_A_LOG_SCALE * min(values) < max(values)
    chart = _chart(title, "line", "Step", "Training loss" + ", log scale" * has_log_y, finite)
    yield chart.model_copy(update={"has_log_y": has_log_y})


def _chart(
    title: str, mark: Literal["dots", "line"], x_label: str, y_label: str, points: Points
) -> Chart:
    every = math.ceil(len(points) / _MOST_POINTS)
    kept = points[:-1:every] + points[-1:]
    rounded = [(float(f"{x:.4g}"), float(f"{y:.4g}")) for x, y in kept]
    return Chart(title=title, mark=mark, x_label=x_label, y_label=y_label, points=rounded)
