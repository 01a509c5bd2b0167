"""Pictures of how a model does. Only ever of the validation rows, and of its own losses."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from judge.grading.labs.metrics import Numbers, alarms
from judge.models.lab import Lab
from judge.models.scorecard import Chart, CountTable

_MOST_POINTS = 200
_MOST_COLUMNS = 12
_LARGEST_LOSS = 1e30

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
        yield _chart("Residuals", "dots", f"Predicted {lab.target}", "True minus predicted", points)
    elif lab.task == "anomalies":
        total = sum(labels)
        points = [
            (true / total, true / (true + false)) for true, false in alarms(labels, predictions)
        ]
        # Once all are found, the rest is only a fall to the share of anomalies.
        points = points[: [recall for recall, _ in points].index(1) + 1]
        points.insert(0, (0, points[0][1]))
        yield _chart("Precision against recall", "line", "Recall", "Precision", points)


def read_losses(sent: Any) -> Points:
    """The child could send anything."""
    points = []
    for item in sent[:_MOST_POINTS] if isinstance(sent, list) else ():
        match item:
            case [int(step), float(loss)] if 0 < step < 10**9:
                points.append((float(step), loss if abs(loss) < _LARGEST_LOSS else math.nan))
    return points


def learning_curve(losses: Points) -> Iterator[Chart]:
    if len(finite := [point for point in losses if math.isfinite(point[1])]) > 1:
        yield _chart("Learning curve", "line", "Step", "Training loss", finite)


def _chart(title: str, mark: Any, x_label: str, y_label: str, points: Points) -> Chart:
    every = math.ceil(len(points) / _MOST_POINTS)
    kept = points[:-1:every] + points[-1:]
    rounded = [(float(f"{x:.4g}"), float(f"{y:.4g}")) for x, y in kept]
    return Chart(title=title, mark=mark, x_label=x_label, y_label=y_label, points=rounded)
