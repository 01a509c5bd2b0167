"""One fit, then the scores. The labels of the validation and held-out rows stay in the host."""

import math
from itertools import chain, pairwise
from typing import Any

from judge.grading.grade import refused
from judge.grading.grader import VERDICTS
from judge.grading.labs import advice, pictures
from judge.grading.labs.children import Ask, Programs, started
from judge.grading.labs.metrics import METRICS
from judge.grading.labs.predictions import Unscorable, read_predictions
from judge.grading.labs.split import Split
from judge.models.lab import Features
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.models.scorecard import Scorecard
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure

Batch = list[Features]

# Fixed sentences, because anything that the child says of the held-out rows could carry them.
_ON_HELD_OUT_ROWS = {
    "time": "ran out of time",
    "memory": "ran out of memory",
    "output": "printed or returned too much",
}
_ADVICE_ON_LIMITS = {
    "time": "Replace Python loops over rows with array operations, or do less work in all.",
    "memory": "An array of rows by rows by features soon takes that much. Work on a few rows at a "
    "time, or get distances from a matrix product.",
}


def score_program(
    sandbox: Sandbox, problem: Problem, programs: Programs, split: Split, *, hidden: bool
) -> Result:
    with started(sandbox, programs, problem.time_limit) as ask:
        scoring = _Scoring(ask, problem, programs.learner.source, split, hidden)
        try:
            return scoring.result()
        except _NoScore as stop:
            counts = {"passed": 0, "total": len(scoring.lab.bars), "scorecard": scoring.card}
            return stop.result.model_copy(update=counts)


class _NoScore(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


class _Scoring:
    def __init__(self, ask: Ask, problem: Problem, code: str, split: Split, hidden: bool) -> None:
        self._ask = ask
        self._problem = problem
        self._code = code
        self._split = split
        self._hidden = hidden
        self.lab = lab = problem.as_lab
        self._metric = METRICS[lab.metric]
        self.card = Scorecard(
            metric=lab.metric,
            higher_is_better=lab.higher_is_better,
            bars=lab.bars,
            scored_on="held-out" if hidden else "validation",
        )
        """All that has been learnt so far."""

    def result(self) -> Result:
        lab, labels = self.lab, self._split.validation.y
        batches = [self._split.validation.X, *self._training_batches()]
        reply = self._fit(batches)
        losses = pictures.read_losses(reply.get("losses"))
        self._note(charts=list(pictures.learning_curve(losses)))
        try:
            predictions, *own = self._read(reply, batches)
        except Unscorable as fault:
            diagnosis = advice.divergence(losses) or fault.advice
            raise _stopped(Verdict.WRONG_ANSWER, str(fault), diagnosis) from None
        training = self._metric.score(self._split.training.y, list(chain(*own)))
        validation = self._metric.score(labels, predictions)
        luck = self._metric.luck(labels, predictions)
        self._note(
            training=training,
            validation=validation,
            luck=luck,
            table=pictures.count_table(lab, labels, predictions),
            charts=[*pictures.charts(lab, labels, predictions), *self.card.charts],
        )
        # Held-out rows go in only now, when all that will be shown has been collected.
        score = self._held_out_score() if self._hidden else validation
        seen = advice.Evidence(
            lab, labels, predictions, training, validation, luck or 0, score, losses
        )
        reached, passes = lab.reached_by(score), lab.passes(score)
        self._note(reached=reached[-1].name if reached else None)
        return Result(
            verdict=Verdict.ACCEPTED if passes else Verdict.WRONG_ANSWER,
            passed=len(reached),
            total=len(lab.bars),
            cases=[],
            score=score,
            scorecard=self.card,
            message=None if passes else self._shortfall(score),
            diagnosis=None if passes else advice.diagnose(seen),
        )

    def _training_batches(self) -> list[Batch]:
        """No larger than the others, or their score could cost a model its memory."""
        X = self._split.training.X
        count = math.ceil(len(X) / self.lab.rows.at_once)
        ends = [len(X) * index // count for index in range(count + 1)]
        return [X[start:end] for start, end in pairwise(ends)]

    def _fit(self, batches: list[Batch]) -> dict[str, Any]:
        training = self._split.training
        request: dict[str, Any] = {"X": training.X, "batches": batches}
        if self.lab.is_supervised:
            request |= {"y": training.y, "dtype": "int64" if self.lab.classes else "float64"}
        attempt = self._ask(request, shown=True)
        self._note(output=attempt.output)
        if failure := attempt.failure:
            result = refused(self._reworded(failure), self._code, [])
            update = {"diagnosis": _ADVICE_ON_LIMITS.get(failure.kind)}
            raise _NoScore(result.model_copy(update=update))
        return _reply_in(attempt)

    def _held_out_score(self) -> float:
        rows = self._split.held_out
        attempt = self._ask({"batches": [rows.X]}, shown=False)
        message = "On the held-out rows, your predict {}. It worked on the validation rows."
        if failure := attempt.failure:
            event = _ON_HELD_OUT_ROWS.get(failure.kind)
            verdict = VERDICTS[failure.kind] if event else Verdict.RUNTIME_ERROR
            raise _stopped(verdict, message.format(event or "stopped with an error"))
        try:
            return self._metric.score(rows.y, self._read(_reply_in(attempt), [rows.X])[0])
        except Unscorable:
            event = "returned what can't be scored, such as NaN or a wrong shape"
            raise _stopped(Verdict.WRONG_ANSWER, message.format(event)) from None

    def _read(self, reply: dict[str, Any], batches: list[Batch]) -> list[list[float]]:
        sent = reply.get("predictions")
        values = sent if isinstance(sent, list) and len(sent) == len(batches) else [None]
        pairs = zip(values, batches, strict=True)
        return [read_predictions(self.lab, value, len(batch)) for value, batch in pairs]

    def _note(self, **fields: Any) -> None:
        self.card = self.card.model_copy(update=fields)

    def _reworded(self, failure: Failure) -> Failure:
        if failure.kind != "time":
            return failure
        message = (
            f"Fitting and predicting took more than the {self._problem.time_limit:g} s allowed."
        )
        return failure.model_copy(update={"message": message})

    def _shortfall(self, score: float) -> str:
        lab, reached = self.lab, self.card.reached
        standing = f"reaches the {reached} bar" if reached else "is worse than the baseline"
        return (
            f"Your {lab.metric} on the {self.card.scored_on} rows is {score:g}, which {standing}. "
            f"To pass takes {lab.bar('pass'):g} or {'more' if lab.higher_is_better else 'less'}."
        )


def _reply_in(attempt: Attempt) -> dict[str, Any]:
    """The child could send anything."""
    return attempt.value if isinstance(attempt.value, dict) else {}


def _stopped(verdict: Verdict, message: str, diagnosis: str | None = None) -> _NoScore:
    return _NoScore(
        Result(verdict=verdict, passed=0, total=0, cases=[], message=message, diagnosis=diagnosis)
    )
