"""Why a model misses the bar. Of the held-out rows, only their score is used.

The judge doesn't know what kind of model it has. So it states only what it saw, and a cure is one
that suits any model with those signs.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from judge.grading.labs.metrics import Numbers, mean, rmse, roc_auc
from judge.grading.labs.pictures import Points
from judge.models.lab import Lab

# A gap between two scores counts once it is this share of the way from the baseline to strong.
_WIDE_GAP = 0.15
_ONE_ANSWER = {
    "classification": "Unless that is meant, check that training changes the weights, that the "
    "features are scaled, and that a common class doesn't drown the others.",
    "regression": "Unless that is meant, check that training changes the weights, and that predict "
    "uses X.",
    "clustering": "Check that the centres start apart, and that none is NaN for want of rows.",
    "anomalies": "So it ranks none above another. Check that predict uses X.",
}


@dataclass(frozen=True)
class Evidence:
    lab: Lab
    labels: Numbers
    """Those of the validation rows, as the predictions are."""
    predictions: Numbers
    training: float
    validation: float
    luck: float
    """How far `validation` may be off."""
    score: float
    """The one that misses the bar."""
    losses: Points


def diagnose(seen: Evidence) -> str:
    """The plainest fault comes first."""
    # With a trainer, neither the model nor its predict is the learner's to mend.
    checks = (_fit,) if seen.lab.has_trainer else (_one_answer, _BY_TASK[seen.lab.task], _fit)
    found = (sentence for check in checks for sentence in check(seen))
    return divergence(seen.losses) or next(found)


def divergence(losses: Points) -> str | None:
    finite = [loss for _, loss in takewhile(lambda point: math.isfinite(point[1]), losses)]
    if finite and finite[-1] > 2 * finite[0] > 0:
        return (
            f"The loss rose from {finite[0]:.3g} to {finite[-1]:.3g}. Either the learning rate is "
            "too high, or the step has the wrong sign."
        )
    if len(finite) < len(losses):
        return (
            f"The loss is NaN or enormous by step {losses[len(finite)][0]:.0f}. Look for the log "
            "of 0, a division by 0, exp of a large number, or a learning rate that is far too high."
        )
    return None


def _one_answer(seen: Evidence) -> Iterator[str]:
    lab, first = seen.lab, seen.predictions[0]
    if len(set(seen.predictions)) == 1:
        answer = f"{first:.4g}"
        if lab.task == "classification":
            answer = f"the class {lab.classes[int(first)]}"
        elif lab.task == "clustering":
            answer = "the same cluster"
        yield f"Your model gives {answer} for every validation row. {_ONE_ANSWER[lab.task]}"


def _classification(seen: Evidence) -> Iterator[str]:
    lab, pairs = seen.lab, list(zip(seen.labels, seen.predictions, strict=True))
    if len(lab.classes) == 2 and all(
        pairs.count((label, 1 - label)) > 2 * pairs.count((label, label)) for label in (0, 1)
    ):
        yield "Most rows of each class get the other class. Check the sign of your scores."
    if absent := [name for k, name in enumerate(lab.classes) if k not in seen.predictions]:
        yield (
            f"Your model calls no validation row {' or '.join(absent[:5])}. Check that it can give "
            f"each of the {len(lab.classes)} classes, and that common ones don't drown the others."
        )
    real, flagged, hits = seen.labels.count(1), seen.predictions.count(1), pairs.count((1, 1))
    if len(lab.classes) > 2 or real >= len(pairs) / 4:
        return
    counts = (
        f"It calls {flagged} validation rows {lab.classes[1]}, and {hits} of them are. There are "
        f"{real} in all."
    )
    # Accuracy may be best with few flagged, and balanced accuracy with many.
    if flagged <= real / 2 and lab.metric != "accuracy":
        yield f"{counts} Ask for less evidence: a lower threshold, or more weight on the rare rows."
    if flagged >= real * 2 and lab.metric != "balanced accuracy":
        yield f"{counts} So rare a class needs more evidence than that, as by a higher threshold."


def _regression(seen: Evidence) -> Iterator[str]:
    offset = mean(seen.predictions) - mean(seen.labels)
    if abs(offset) > rmse(seen.labels, seen.predictions) * math.sqrt(0.5):
        yield (
            f"Your predictions are {abs(offset):.3g} too {'high' if offset > 0 else 'low'} on "
            "average, which is most of the squared error. Is an intercept missing? If you scale "
            "y, undo that in predict. If you scale X, do the same there."
        )


def _clustering(seen: Evidence) -> Iterator[str]:
    if (used := len(set(seen.predictions))) != (groups := len(seen.lab.classes)):
        yield f"The rows fall into {used} of your clusters, but there are {groups} groups."


def _anomalies(seen: Evidence) -> Iterator[str]:
    if roc_auc(seen.labels, seen.predictions) < 0.35:
        yield (
            "The anomalies get lower scores than the normal rows. A higher score must mean "
            "stranger, so negate a density or a likelihood."
        )
    if len(set(seen.predictions)) == 2:
        yield (
            "Your scores take only two values, which throws their order away. Return the distance "
            "or the error itself, with no threshold."
        )


def _fit(seen: Evidence) -> Iterator[str]:
    lab, training = seen.lab, seen.training
    wide = _WIDE_GAP * lab.span
    is_worse_on_new_rows = (
        lab.lead(training, seen.validation) > max(wide, seen.luck)
        and lab.lead(training, seen.score) > wide
    )
    if lab.is_supervised and lab.passes(training) and is_worse_on_new_rows:
        yield (
            f"It scores {training:g} on rows that it was trained on, and {seen.score:g} on new "
            f"ones, so it overfits. {lab.advice.overfits or _cure_for_overfitting(seen)}"
        )
    elif lab.passes(seen.validation):
        yield (
            f"It passes on the validation rows, with {seen.validation:g}. Scores differ between "
            "sets of rows, and tuning on one set flatters it. Aim well past the bar."
        )
    elif lab.passes(training):
        yield f"It passes on its training rows, with {training:g}, but not on new ones. Aim higher."
    else:
        parts = (_trend(seen.losses), lab.advice.underfits or _cure_for_underfitting(lab))
        yield f"Even on its training rows it scores only {training:g}. {' '.join(parts).strip()}"


def _cure_for_overfitting(seen: Evidence) -> str:
    if seen.losses:
        return "Penalise large weights, make the model smaller, or stop training sooner."
    return "Make it smoother, so that no single training row decides a prediction."


def _cure_for_underfitting(lab: Lab) -> str:
    if lab.has_trainer:
        return ""
    if not lab.is_supervised:
        return "Check that rows which are alike are near each other, by your model's measure."
    return "It needs better features, better training or a richer model."


def _trend(losses: Points) -> str:
    """Compares the last quarter of the steps with the quarter before."""
    last_step = losses[-1][0] if losses else 0
    third, fourth = (
        [loss for step, loss in losses if quarter < 4 * step / last_step <= quarter + 1]
        for quarter in (2, 3)
    )
    if not (third and fourth) or mean(third) <= 0:
        return ""
    if mean(fourth) < 0.9 * mean(third):
        return "The loss was still falling at the end, so training was too slow or too short."
    return (
        "By the end, the loss was hardly falling. Badly sized steps do that, and so does a model "
        "that has learnt all that it can."
    )


_BY_TASK = {
    "classification": _classification,
    "regression": _regression,
    "clustering": _clustering,
    "anomalies": _anomalies,
}
