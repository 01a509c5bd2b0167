"""The Python API. It shares its history and progress with the terminal and a personal server."""

import atexit
import os
import shlex
import warnings
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from judge.catalog.catalog import BrokenProblem
from judge.client.base import Judged
from judge.client.choose import chosen_server, open_client
from judge.client.replay import arguments_of
from judge.client.solution import SUFFIXES, Solution, entry_points_of, read_solution
from judge.errors import UserError
from judge.markdown import Files, file_links
from judge.models.problem import Difficulty, Summary
from judge.models.public import PublicProblem
from judge.models.result import Result, Trial, Verdict
from judge.models.study import LATEST, USUAL_MINUTES, PlanSummary, Practice
from judge.notebook.explaining import Explainer, Explanation
from judge.notebook.gather import gather
from judge.notebook.html import encodable, result_html, statement_html
from judge.notebook.plans import Interview, Listing, Plan, Today, day_of
from judge.notebook.study import Measured, Progress, Reading, lesson_of, next_hint
from judge.sandbox.inside.wire import TooLarge, decode, encode
from judge.source import check_source
from judge.store.submissions import SubmissionKind
from judge.terminal.console import harmless, open_console, plain
from judge.terminal.measurement import in_cells
from judge.terminal.report import Reporter, verdict_line
from judge.terminal.study import plans_page, practice_page

Code = str | os.PathLike[str] | Callable[..., Any]
"""A function or class, source text, or the `Path` of a Python file or a notebook."""


class Report(Judged):
    """A `Result` that prints, and shows in a notebook, as a learner would want to read it."""

    _returns_tuple: bool = False
    _arguments_of: Callable[[Trial], tuple[Any, ...]] | None = None
    _ipython_display_: Callable[[], None] | None = None
    """Set where an explanation is to follow. IPython then calls it in place of `_repr_html_`."""

    @classmethod
    def _of(cls, result: Result, problem: PublicProblem | None, code: str = "") -> Self:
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


class _OwnInputReport(Report):
    def __str__(self) -> str:
        lines = self._reporter().own_input(self)
        return encodable("\n".join(line.plain for line in lines))

    def _repr_html_(self) -> str:
        return encodable(result_html(self, own_input=True, returns_tuple=self._returns_tuple))


@dataclass(frozen=True, repr=False)
class Statement:
    """What a solver may see of a problem."""

    summary: Summary
    markdown: str
    starter: str
    html: str
    rejudged_note: str | None = None
    files: Files = field(default_factory=dict, compare=False)
    """The path or the URL of each file that it links to."""
    cell: str = ""
    """The starter, under the `%%mljudge` line that submits it."""

    def __repr__(self) -> str:
        places = "\n".join(f"{name}: {place}" for name, place in self.files.items())
        summary = self.summary
        brief = f"{summary.hunt_brief} Its name is {summary.key}." * bool(summary.bug_count)
        parts = (
            f"# {summary.title}",
            brief,
            self.rejudged_note,
            self.markdown,
            places,
            self.starter,
        )
        return harmless("\n\n".join(filter(None, parts)))

    def _repr_html_(self) -> str:
        return self.html


class Judge:
    """A warm sandbox over some problems. `packs` are as for `--pack`; by default, the bundled.

    With `server`, or MLJUDGE_SERVER and no `packs`, a site judges instead. `token` is your API
    token there; by default, MLJUDGE_TOKEN.

    A problem is named by its number, slug or function. A wrong call raises `UserError`.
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
        self._catalog = self._client.catalog
        self._explainer = Explainer(self._client)

    def problems(self) -> list[Summary]:
        return self._catalog.summaries()

    def show(self, problem: str | int, library: str | None = None) -> Statement:
        """`library` is "numpy" or "torch", and chooses the starter."""
        found = self._client.read(str(problem)).in_library(library)
        linked = {link.name for link in file_links(found.statement)}
        files = {name: place for name, place in self._client.files(found).items() if name in linked}
        words = [self._catalog.address(found), *self._client.options]
        html = statement_html(found, words, files)
        cell = f"%%mljudge {shlex.join(words)}\n{found.starter}"
        return Statement(
            found.summary, found.statement, found.starter, html, found.rejudged_note, files, cell
        )

    def hunt(
        self, problem: str | int, bugs: int | None = None, seed: int | None = None
    ) -> Statement:
        """A solution with 1 to 3 bugs planted, as its `starter`. Submit to its `summary.key`."""
        begun = self._client.begin_hunt(str(problem), bugs, seed)
        if begun.opened_reference:
            print(begun.REFERENCE_NOTE)
        return self.show(begun.key)

    def run(self, problem: str | int, code: Code) -> Report:
        """Judge the examples only."""
        return self._judge(problem, code, "run")

    def submit(self, problem: str | int, code: Code) -> Report:
        """Judge every case, and record the submission."""
        return self._judge(problem, code, "submit")

    def try_input(self, problem: str | int, code: Code, *args: Any) -> Report:
        """Call the code on these arguments, beside the reference."""
        found = self._client.find(str(problem))
        texts = _as_literals(found, args)
        solution = _solution(code, found)
        result = self._client.try_input(found, solution.code, texts)
        return _OwnInputReport._of(solution.placed(result), found, solution.code)

    def explain(self, problem: str | int, code: Code) -> Explanation:
        """Show where wrong code goes wrong. Nothing is recorded."""
        found = self._client.find(str(problem))
        return self._explainer.explain(found, _solution(code, found))

    def measure(self, problem: str | int, code: Code) -> Measured:
        """Time right code on large inputs, beside the reference. Nothing is recorded."""
        found = self._client.find(str(problem))
        solution = _solution(code, found)
        made = self._client.measure(found, solution.code)
        return Measured(
            **dict(in_cells(made, solution.code) if solution.is_from_notebook else made)
        )

    def data(self, problem: str | int) -> tuple[Any, Any]:
        """A lab's training rows, as `fit` gets them in NumPy: `X, y`. With no labels, y is None."""
        found = self._client.find(str(problem))
        rows = self._client.training_data(found)
        X = rows.X if found.lab and found.lab.is_text else np.array(rows.X, "float64")
        dtype = "int64" if found.lab and found.lab.classes else "float64"
        return X, None if rows.y is None else np.array(rows.y, dtype)

    def hint(self, problem: str | int) -> Reading:
        """Open one more hint, and give all that are open."""
        return next_hint(self._client, str(problem))

    def lesson(self, problem: str | int) -> Reading:
        return lesson_of(self._client, str(problem))

    def progress(self) -> Progress:
        return Progress.of(self._client.progress())

    def today(self) -> Today:
        """What your plans have for today, and what is due for practice."""
        return Today.of(self._client.study().today())

    def plans(self) -> list[PlanSummary]:
        """The study plans. Each has a `name`."""
        return Listing(found := self._client.study().plans(), plans_page(found))

    def plan(self, name: str) -> Plan:
        """A plan's days, and how it stands."""
        return Plan.of(self._client.study().plan(name))

    def follow_plan(
        self, name: str, by: date | str | None = None, start: date | str | None = None
    ) -> Today:
        """Follow it from `start`, or today. With `by`, its work ends on the day before that."""
        self._client.study().follow(name, day_of(start), day_of(by))
        return self.today()

    def leave_plan(self, name: str) -> None:
        """Stop following it. All that you have solved stays."""
        self._client.study().leave(name)

    def practice(self) -> list[Practice]:
        """What comes back, and when. Show and submit each one's `problem`."""
        return Listing(found := self._client.study().practice(), practice_page(found))

    def dismiss_practice(self, problem: str | int) -> list[Practice]:
        """Stop it from coming back, and give what is left."""
        left = self._client.study().dismiss_practice(str(problem))
        return Listing(left, practice_page(left))

    def start_interview(
        self,
        minutes: int = USUAL_MINUTES,
        difficulty: Difficulty = "medium",
        track: str | None = None,
    ) -> Interview:
        """Start a mock interview's timer. Show and submit the `problem` of each of its `tasks`."""
        return Interview.of(self._client.study().begin_interview(minutes, difficulty, track))

    def interview(self, name: str = LATEST) -> Interview:
        """How a mock interview stands, or its review once it has ended."""
        return Interview.of(self._client.study().interview(name))

    def end_interview(self) -> Interview:
        """End the mock interview now, and give its review."""
        return Interview.of(self._client.study().end_interview(LATEST))

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _judge(self, problem: str | int, code: Code, kind: SubmissionKind) -> Report:
        try:
            found = self._client.find(str(problem))
        except BrokenProblem as broken:
            if kind == "submit":
                stored = self._client.judge_by_key(broken.key, _solution(code, None).code, "submit")
                return Report._of(stored, None)
            return Report._of(Result.judge_error(str(broken)), None)
        solution = _solution(code, found)
        result = solution.placed(self._client.judge(found, solution.code, kind))
        report = Report._of(result, found, solution.code)
        return self._explainer.followed(report, found, solution)


def shared_judge(*packs: str, server: str | None = None, token: str | None = None) -> Judge:
    """Started at its first use, and kept warm until Python exits."""
    # The environment is read at each call, since a notebook sets it as it goes.
    if (server := chosen_server(packs, server)) is not None:
        token = token or os.environ.get("MLJUDGE_TOKEN")
    return _kept_judge(packs, server, token)


@cache
def _kept_judge(packs: tuple[str, ...], server: str | None, token: str | None) -> Judge:
    judge = Judge(packs, server=server, token=token)
    atexit.register(judge.close)
    return judge


def problems() -> list[Summary]:
    """The bundled problems, or those of MLJUDGE_SERVER, in order."""
    return shared_judge().problems()


def show(problem: str | int, library: str | None = None) -> Statement:
    """A problem's statement, and its starter code in "numpy" or "torch"."""
    return shared_judge().show(problem, library)


def hunt(problem: str | int, bugs: int | None = None, seed: int | None = None) -> Statement:
    """A solution with 1 to 3 bugs planted, as its `starter`. Submit to its `summary.key`."""
    return shared_judge().hunt(problem, bugs, seed)


def run(problem: str | int, code: Code) -> Report:
    """Judge the examples only. `code` is a function or class, source text or a `Path`."""
    return shared_judge().run(problem, code)


def submit(problem: str | int, code: Code) -> Report:
    """Judge every case, and record the submission. `code` is as for `run`."""
    return shared_judge().submit(problem, code)


def try_input(problem: str | int, code: Code, *args: Any) -> Report:
    """Call the code on these arguments, beside the reference."""
    return shared_judge().try_input(problem, code, *args)


def explain(problem: str | int, code: Code) -> Explanation:
    """Show where wrong code goes wrong. Nothing is recorded."""
    return shared_judge().explain(problem, code)


def measure(problem: str | int, code: Code) -> Measured:
    """Time right code on large inputs, beside the reference. Nothing is recorded."""
    return shared_judge().measure(problem, code)


def data(problem: str | int) -> tuple[Any, Any]:
    """A lab's training rows, as `fit` gets them in NumPy: `X, y`. With no labels, y is None."""
    return shared_judge().data(problem)


def hint(problem: str | int) -> Reading:
    """Open one more hint, and give all that are open."""
    return shared_judge().hint(problem)


def lesson(problem: str | int) -> Reading:
    """The intuition, the derivation and the pitfalls."""
    return shared_judge().lesson(problem)


def progress() -> Progress:
    """What you solved, your streak, and what to try next."""
    return shared_judge().progress()


def today() -> Today:
    """What your plans have for today, and what is due for practice."""
    return shared_judge().today()


def plans() -> list[PlanSummary]:
    """The study plans. Each has a `name`."""
    return shared_judge().plans()


def plan(name: str) -> Plan:
    """A plan's days, and how it stands."""
    return shared_judge().plan(name)


def follow_plan(name: str, by: date | str | None = None, start: date | str | None = None) -> Today:
    """Follow it from `start`, or today. With `by`, its work ends on the day before that."""
    return shared_judge().follow_plan(name, by, start)


def leave_plan(name: str) -> None:
    """Stop following it. All that you have solved stays."""
    shared_judge().leave_plan(name)


def practice() -> list[Practice]:
    """What comes back, and when. Show and submit each one's `problem`."""
    return shared_judge().practice()


def dismiss_practice(problem: str | int) -> list[Practice]:
    """Stop it from coming back, and give what is left."""
    return shared_judge().dismiss_practice(problem)


def start_interview(
    minutes: int = USUAL_MINUTES, difficulty: Difficulty = "medium", track: str | None = None
) -> Interview:
    """Start a mock interview's timer. Show and submit the `problem` of each of its `tasks`."""
    return shared_judge().start_interview(minutes, difficulty, track)


def interview(name: str = LATEST) -> Interview:
    """How a mock interview stands, or its review once it has ended."""
    return shared_judge().interview(name)


def end_interview() -> Interview:
    """End the mock interview now, and give its review."""
    return shared_judge().end_interview()


def _solution(code: object, problem: PublicProblem | None) -> Solution:
    if isinstance(code, os.PathLike):
        return read_solution(Path(code), problem)
    if callable(code):
        gathered = gather(code, entry_points_of(problem) if problem else [])
        check_source(gathered)
        return Solution(gathered, is_from_notebook=True)
    if not isinstance(code, str):
        kind = type(code).__name__
        raise UserError(f"Give a function, a class, source text or a Path, and not a {kind}.")
    if code.endswith(SUFFIXES) and "\n" not in code:
        raise UserError(f"To judge a file, give Path({code!r}). A string is taken as source text.")
    check_source(code)
    return Solution(code)


def _as_literals(problem: PublicProblem, args: Sequence[Any]) -> dict[str, str]:
    if problem.refusal_of_custom_input:
        raise UserError(problem.refusal_of_custom_input)
    if len(args) > len(problem.parameters):
        raise UserError(f"That is too many arguments for {problem.signature}.")
    try:
        values = decode(encode(args, strict=True, to_plain=_as_array))  # All become lists.
    except (ValueError, TooLarge) as error:
        raise UserError(f"The arguments can't be used: {str(error) or 'too large'}.") from None
    return dict(zip(problem.parameters, map(repr, values), strict=False))


def _as_array(value: Any) -> Any:
    """A tensor or a data frame serves as well as an array."""
    value = value.detach() if hasattr(value, "detach") else value
    return value.__array__() if hasattr(value, "__array__") else value
