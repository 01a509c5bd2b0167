"""Why a model misses the bar. Of the held-out rows, only their score is used."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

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
    score: float
    """The one that misses the bar."""
    losses: Points


def diagnose(seen: Evidence) -> str:
    """The plainest fault comes first."""
    checks = (_one_answer, _BY_TASK[seen.lab.task], _fit)
    found = (sentence for check in checks for sentence in check(seen))
    return divergence(seen.losses) or next(found)


def divergence(losses: Points) -> str | None:
    cure = "Lower the learning rate."
    if step := next((step for step, loss in losses if not math.isfinite(loss)), None):
        return f"The loss is NaN or enormous by step {step:.0f}. {cure} The log of 0 does this too."
    if len(losses) > 1 and losses[-1][1] > 2 * losses[0][1] > 0:
        first, last = losses[0][1], losses[-1][1]
        return f"The loss rose from {first:.3g} to {last:.3g}. Check the sign of the step. {cure}"
    return None


def _one_answer(seen: Evidence) -> Iterator[str]:
    lab, first = seen.lab, seen.predictions[0]
    if len(set(seen.predictions)) == 1:
        answer = f"{first:.4g}"
        if lab.task == "classification":
            answer = f"the class {lab.classes[int(first)]}"
        elif lab.task == "clustering":
            answer = "the same cluster"
        yield f"Your model gives {answer} for every row. {_ONE_ANSWER[lab.task]}"


def _classification(seen: Evidence) -> Iterator[str]:
    lab, pairs = seen.lab, list(zip(seen.labels, seen.predictions, strict=True))
    if len(lab.classes) == 2 and all(
        pairs.count((label, 1 - label)) > 2 * pairs.count((label, label)) for label in (0, 1)
    ):
        yield "Most rows of each class get the other class. Check the sign of your scores."
    if absent := [name for k, name in enumerate(lab.classes) if k not in seen.predictions]:
        yield (
            f"Your model never predicts {', '.join(absent[:5])}. Check that it has an output for "
            f"each of the {len(lab.classes)} classes, and that it trains for long enough."
        )
    real, flagged, hits = seen.labels.count(1), seen.predictions.count(1), pairs.count((1, 1))
    if len(lab.classes) == 2 and real < len(pairs) / 4 and not real / 2 < flagged < real * 2:
        cure = "Lower the threshold, or give the rare rows more weight."
        yield (
            f"It calls {flagged} validation rows {lab.classes[1]}, and {hits} of them are. There "
            f"are {real} in all. {cure if flagged < real else 'Raise the threshold.'}"
        )


def _regression(seen: Evidence) -> Iterator[str]:
    offset = mean(seen.predictions) - mean(seen.labels)
    if abs(offset) > rmse(seen.labels, seen.predictions) * 0.7:
        yield (
            f"Your predictions are {abs(offset):.3g} too {'high' if offset > 0 else 'low'} on "
            "average, which is most of the error. Is an intercept missing? If you scale y, undo "
            "that in predict. If you scale X, do the same there."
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
    if lab.is_supervised and lab.passes(training) and lab.lead(training, seen.score) > wide:
        yield (
            f"It scores {training:g} on rows that it was trained on, and only {seen.score:g} on "
            "new ones, so it overfits. Regularise it, make it smaller, or stop training sooner."
        )
    if lab.passes(seen.validation):
        yield (
            f"It passes on the validation rows, with {seen.validation:g}. Scores differ a little "
            "between sets of rows, and tuning on one set flatters it. Aim well past the bar."
        )
    if lab.passes(training):
        yield f"It passes on its training rows, with {training:g}, but not on new ones. Aim higher."
    else:
        yield f"Even on its training rows it scores only {training:g}. {_cure_for_a_poor_fit(seen)}"


def _cure_for_a_poor_fit(seen: Evidence) -> str:
    if not seen.lab.is_supervised:
        return "Its idea of distance doesn't fit this data. Look at scales and correlations."
    if not seen.losses:
        return "So it underfits, and needs better features, better training or a richer model."
    if _is_still_falling(seen.losses):
        return "The loss was still falling at the end: take larger steps, or more of them."
    return (
        "The loss has levelled off: either the steps are badly sized, or the model is too simple."
    )


def _is_still_falling(losses: Points) -> bool:
    if (quarter := len(losses) // 4) == 0:
        return False
    values = [loss for _, loss in losses]
    return mean(values[-quarter:]) < 0.9 * mean(values[-2 * quarter : -quarter])


_BY_TASK = {
    "classification": _classification,
    "regression": _regression,
    "clustering": _clustering,
    "anomalies": _anomalies,
}
