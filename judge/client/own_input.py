"""A call on a learner's own input, which a site with a closed reference compares with nothing."""

from collections.abc import Iterator

from rich.text import Text

from judge.display.report import Reporter
from judge.display.terminal import open_console, plain
from judge.result import Result, Trial

UNCOMPARED = "Your answer. The reference's is closed on this site"


def uncompared_trial(result: Result) -> Trial | None:
    return next((c.trial for c in result.cases if c.trial and c.trial.outcome is None), None)


def own_input_lines(result: Result) -> Iterator[Text]:
    reporter = Reporter(open_console())
    if trial := uncompared_trial(result):
        yield plain(UNCOMPARED, "bold")
        yield from reporter.trial(trial)
    else:
        yield from reporter.own_input(result)
