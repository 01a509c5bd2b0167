"""A verdict, as a notebook shows it and as it prints."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

from judge.client.base import Judged
from judge.client.replay import arguments_of
from judge.models.public import PublicProblem
from judge.models.result import Result, Trial, Verdict
from judge.notebook.html import encodable, result_html
from judge.terminal.console import open_console, plain
from judge.terminal.report import Reporter, verdict_line


class Report(Judged):
    """A `Result` that prints, and shows in a notebook, as a learner would want to read it."""

    _returns_tuple: bool = False
    _arguments_of: Callable[[Trial], tuple[Any, ...]] | None = None
    _ipython_display_: Callable[[], None] | None = None
    """Set where an explanation is to follow. IPython then calls it in place of `_repr_html_`."""

    @classmethod
    def of(cls, result: Result, problem: PublicProblem | None, code: str = "") -> Self:
        report = cls(**dict(result))
        report._returns_tuple = bool(problem and problem.returns_tuple)
        report._arguments_of = partial(arguments_of, problem, code) if problem else None
        return report

    @property
    def failing_input(self) -> tuple[Any, ...] | None:
        """A named tuple, as the judge passed it: `softmax(*report.failing_input)`."""
        trial = self.failing_trial
        if trial is None or trial.snippet or self._arguments_of is None:
            return None
        return self._arguments_of(trial)

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    def __str__(self) -> str:
        lines = [verdict_line(self), *self._reporter().details(self)]
        if self.notes:
            lines += map(plain, ["", *self.notes])
        return encodable("\n".join(line.plain for line in lines))

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return encodable(result_html(self, self.notes, returns_tuple=self._returns_tuple))

    def _reporter(self) -> Reporter:
        return Reporter(open_console(), returns_tuple=self._returns_tuple)


class OwnInputReport(Report):
    def __str__(self) -> str:
        lines = self._reporter().own_input(self)
        return encodable("\n".join(line.plain for line in lines))

    def _repr_html_(self) -> str:
        return encodable(result_html(self, own_input=True, returns_tuple=self._returns_tuple))
