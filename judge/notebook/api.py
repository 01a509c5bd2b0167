"""The Python API. It shares its history and progress with the terminal and a personal server."""

import os
import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import date
from typing import Any, Self

import numpy as np

from judge.catalog.catalog import BrokenProblem
from judge.client.choose import open_client
from judge.errors import UserError
from judge.models.problem import Difficulty, Summary
from judge.models.result import Result
from judge.models.study import LATEST, USUAL_MINUTES, PlanSummary, Practice
from judge.notebook.explaining import Explainer, Explanation
from judge.notebook.given import (
    Code,
    ProblemName,
    as_literals,
    day_of,
    difficulty_of,
    integer_of,
    name_of,
    solution_of,
)
from judge.notebook.pages import Interview, Listing, Measured, Plan, Progress, Today
from judge.notebook.reading import Reading, Statement, lesson_of, next_hint, statement_of
from judge.notebook.report import OwnInputReport, Report
from judge.store.submissions import SubmissionKind
from judge.terminal.measurement import in_cells
from judge.terminal.overview import problem_tables
from judge.terminal.study import plans_page, practice_page


class Judge:
    """A warm sandbox over some problems. `packs` are as for `--pack`; by default, the bundled.

    With `server`, or MLJUDGE_SERVER and no `packs`, a site judges instead. `token` is your API
    token there; by default, MLJUDGE_TOKEN.

    A problem is a number, slug or function name, or one of `problems()`.
    A wrong call raises `UserError`.
    """

    def __init__(
        self,
        packs: Sequence[str | os.PathLike[str]] = (),
        *,
        server: str | None = None,
        token: str | None = None,
    ) -> None:
        if isinstance(packs, (str, os.PathLike)):
            raise UserError(
                "packs is a list of folders, such as Judge(['my-course']). "
                "For a site, write Judge(server=URL)."
            )
        with ExitStack() as opened:
            self._client = opened.enter_context(
                open_client([os.fspath(pack) for pack in packs], server, token)
            )
            if unconfined := self._client.warm_up():
                warnings.warn(unconfined, stacklevel=2)
            opened.pop_all()
        self._explainer = Explainer(self._client)

    def problems(self) -> list[Summary]:
        """The problems, in order."""
        statuses, found = self._client.statuses(), self._client.catalog.summaries()
        return Listing(found, problem_tables(found, statuses, self._client.loop_free()))

    def show(self, problem: ProblemName, library: str | None = None) -> Statement:
        """A problem's statement, and its starter code in "numpy" or "torch"."""
        return statement_of(self._client, name_of(problem), library)

    def hunt(
        self, problem: ProblemName, bugs: int | None = None, seed: int | None = None
    ) -> Statement:
        """A solution with 1 to 3 bugs planted, as its `starter`. Submit to its `summary.key`."""
        bugs = None if bugs is None else integer_of(bugs, "bugs")
        seed = None if seed is None else integer_of(seed, "seed")
        begun = self._client.begin_hunt(name_of(problem), bugs, seed)
        if begun.opened_reference:
            print(begun.REFERENCE_NOTE)
        return self.show(begun.key)

    def run(self, problem: ProblemName, code: Code) -> Report:
        """Judge the examples only. `code` is a function or class, source text or a `Path`."""
        return self._judge(problem, code, "run")

    def submit(self, problem: ProblemName, code: Code) -> Report:
        """Judge every case, and record the submission. `code` is as for `run`."""
        return self._judge(problem, code, "submit")

    def try_input(self, problem: ProblemName, code: Code, *args: Any) -> Report:
        """Call the code on these arguments, beside the reference."""
        found = self._client.find(name_of(problem))
        texts = as_literals(found, args)
        solution = solution_of(code, found)
        result = self._client.try_input(found, solution.code, texts)
        return OwnInputReport.of(solution.placed(result), found, solution.code)

    def explain(self, problem: ProblemName, code: Code) -> Explanation:
        """Show where wrong code goes wrong. Nothing is recorded."""
        found = self._client.find(name_of(problem))
        return self._explainer.explain(found, solution_of(code, found))

    def measure(self, problem: ProblemName, code: Code) -> Measured:
        """Time right code on large inputs, beside the reference. Nothing is recorded."""
        found = self._client.find(name_of(problem))
        solution = solution_of(code, found)
        made = self._client.measure(found, solution.code)
        return Measured(
            **dict(in_cells(made, solution.code) if solution.is_from_notebook else made)
        )

    def data(self, problem: ProblemName) -> tuple[Any, Any]:
        """A lab's training rows, as `fit` gets them in NumPy: `X, y`. With no labels, y is None."""
        found = self._client.find(name_of(problem))
        rows = self._client.training_data(found)
        X = rows.X if found.lab and found.lab.is_text else np.array(rows.X, "float64")
        dtype = "int64" if found.lab and found.lab.classes else "float64"
        return X, None if rows.y is None else np.array(rows.y, dtype)

    def hint(self, problem: ProblemName) -> Reading:
        """Open one more hint, and give all that are open."""
        return next_hint(self._client, name_of(problem))

    def lesson(self, problem: ProblemName) -> Reading:
        """The intuition, the derivation and the pitfalls."""
        return lesson_of(self._client, name_of(problem))

    def progress(self) -> Progress:
        """What you solved, your streak, and what to try next."""
        return Progress.of(self._client.progress())

    def today(self) -> Today:
        """What your plans have for today, and what is due for practice."""
        return Today.of(self._client.study().today())

    def plans(self) -> list[PlanSummary]:
        """The study plans. Each has a `name`."""
        return Listing(found := self._client.study().plans(), plans_page(found))

    def plan(self, name: str) -> Plan:
        """A plan's days, and how it stands."""
        return Plan.of(self._client.study().plan(str(name)))

    def follow_plan(
        self, name: str, by: date | str | None = None, start: date | str | None = None
    ) -> Today:
        """Follow it from `start`, or today. With `by`, its work ends on the day before that."""
        self._client.study().follow(str(name), day_of(start), day_of(by))
        return self.today()

    def leave_plan(self, name: str) -> None:
        """Stop following it. All that you have solved stays."""
        self._client.study().leave(str(name))

    def practice(self) -> list[Practice]:
        """What comes back, and when. Show and submit each one's `problem`."""
        return Listing(found := self._client.study().practice(), practice_page(found))

    def dismiss_practice(self, problem: ProblemName) -> list[Practice]:
        """Stop it from coming back, and give what is left."""
        left = self._client.study().dismiss_practice(name_of(problem))
        return Listing(left, practice_page(left))

    def start_interview(
        self,
        minutes: int = USUAL_MINUTES,
        difficulty: Difficulty = "medium",
        track: str | None = None,
    ) -> Interview:
        """Start a mock interview's timer. Show and submit the `problem` of each of its `tasks`."""
        minutes, difficulty = integer_of(minutes, "minutes"), difficulty_of(difficulty)
        return Interview.of(self._client.study().begin_interview(minutes, difficulty, track))

    def interview(self, name: str = LATEST) -> Interview:
        """How a mock interview stands, or its review once it has ended."""
        return Interview.of(self._client.study().interview(str(name)))

    def end_interview(self) -> Interview:
        """End the mock interview now, and give its review."""
        return Interview.of(self._client.study().end_interview(LATEST))

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _judge(self, problem: ProblemName, code: Code, kind: SubmissionKind) -> Report:
        try:
            found = self._client.find(name_of(problem))
        except BrokenProblem as broken:
            if kind == "submit":
                stored = self._client.judge_by_key(
                    broken.key, solution_of(code, None).code, "submit"
                )
                return Report.of(stored, None)
            return Report.of(Result.judge_error(str(broken)), None)
        solution = solution_of(code, found)
        result = solution.placed(self._client.judge(found, solution.code, kind))
        report = Report.of(result, found, solution.code)
        return self._explainer.followed(report, found, solution)
