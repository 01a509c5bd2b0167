"""Explanations in a notebook: on request, and by themselves below a verdict."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from html import escape
from typing import Any

from judge.client.base import Client
from judge.client.solution import Solution
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.models.result import Result
from judge.notebook.html import encodable, explanation_html
from judge.notebook.report import Report
from judge.terminal.console import harmless, open_console
from judge.terminal.explained import Explained, has_more_to_explain
from judge.terminal.explanation import ExplanationReporter

Bundle = dict[str, str]
"""One output as text and as HTML, by media type."""


class Explanation:
    """Where wrong code goes wrong. It prints, and shows in a notebook."""

    def __init__(self, explained: Explained, problem: PublicProblem) -> None:
        self._explained = explained
        self._returns_tuple = problem.returns_tuple
        whole = explained.as_json()
        self.diagnoses: list[str] = whole["diagnoses"]
        self.lines: list[int] = whole["lines"]
        self.cells: list[int | None] = whole["cells"]
        self.edits: list[dict[str, Any]] = whole["edits"]
        self.message = explained.explanation.message
        self.trial = explained.explanation.trial

    def model_dump(self) -> dict[str, Any]:
        """What `mljudge explain --json --edit` prints."""
        return self._explained.as_json()

    def __repr__(self) -> str:
        reporter = ExplanationReporter(open_console(), returns_tuple=self._returns_tuple)
        lines = reporter.whole(self._explained)
        return encodable("\n".join(line.plain for line in lines).lstrip("\n"))

    def _repr_html_(self) -> str:
        return explanation_html(self._explained, None, returns_tuple=self._returns_tuple)


class Explainer:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._is_open = True
        client.callback(setattr, self, "_is_open", False)  # A report may be shown after that.

    def explain(self, problem: PublicProblem, solution: Solution) -> Explanation:
        problem.check_explainable()
        found = self._client.explain(problem, solution.code, edits=True)
        return Explanation(Explained(found, solution.code, solution.is_from_notebook), problem)

    def followed(self, report: Report, problem: PublicProblem, solution: Solution) -> Report:
        """The same report. Only if IPython displays it is its explanation sought."""
        if "IPython" in sys.modules and problem.offers_explain and has_more_to_explain(report):
            seek = cache(partial(self._below_verdict, report, problem, solution))
            report._ipython_display_ = partial(_display, report, seek)
        return report

    def _below_verdict(
        self, result: Result, problem: PublicProblem, solution: Solution
    ) -> Bundle | None:
        found = self._is_open and self._client.explain_unasked(problem, solution.code, edits=True)
        if not (found and found.trial):
            return None
        explained = Explained(found, solution.code, solution.is_from_notebook)
        lead = ExplanationReporter(open_console()).first_lead(explained, result)
        return {
            "text/plain": encodable("".join(f"\n{line.plain}" for line in lead)),
            "text/html": explanation_html(explained, result, returns_tuple=problem.returns_tuple),
        }


def _display(report: Report, seek: Callable[[], Bundle | None]) -> None:
    # IPython is no dependency of ours: it is there whenever this is called.
    import IPython  # noqa: PLC0415

    ipython: Any = IPython
    verdict = {"text/plain": str(report), "text/html": report._repr_html_()}
    output = ipython.display.display(verdict, raw=True, display_id=True)
    more = None
    try:
        with suppress(KeyboardInterrupt):
            more = seek()
    except UserError as refusal:
        note = encodable(harmless(f"No explanation: {refusal}"))
        more = {"text/plain": f"\n\n{note}", "text/html": f"<div>{escape(note)}</div>"}
    if more and hasattr(ipython.get_ipython(), "kernel"):
        output.update({kind: verdict[kind] + more[kind] for kind in verdict}, raw=True)
    elif more:  # A terminal can't change what it has printed.
        ipython.display.display(more, raw=True)
