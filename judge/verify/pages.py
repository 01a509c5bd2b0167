"""Checks what a learner reads: that it renders, and that a bundled problem is complete."""

import atexit
from functools import cache
from pathlib import Path

from py_mini_racer import MiniRacer

from judge.formats.files import read_text
from judge.formats.native.description import without_front_matter
from judge.formats.native.libraries import TORCH_SOLUTION
from judge.grading.library import library_of
from judge.hunts.wording import hints_to
from judge.markdown import formulas, lines_with_stray_dollars
from judge.models.library import TITLES
from judge.models.problem import Problem
from judge.verify.report import VerifyReport

_MIN_HIDDEN = 15
# The front end's build puts it there, so that this is the very KaTeX that pages use.
_KATEX = Path(__file__).with_name("katex.js")
_COMPLAINT = """
function complaint(tex, displayMode) {
  try { katex.renderToString(tex, {displayMode, strict: false}); return ""; }
  catch (error) { return error.rawMessage ?? error.message; }
}
"""


def check_maths(report: VerifyReport) -> None:
    names = [name for name in ("description.md", "learn.md") if (report.folder / name).exists()]
    for name in names:
        text = without_front_matter(read_text(report.folder / name))
        for formula in formulas(text):
            if complaint := _katex().call("complaint", formula.tex, formula.displayed):
                report.find(name, f"This maths does not render: {complaint}.", formula.line)
        for line in lines_with_stray_dollars(text):
            report.find(name, r"A $ opens maths that never closes. For the sign, write \$.", line)


@cache
def _katex() -> MiniRacer:
    """One for all the problems, as loading it takes longer than a problem's formulas do."""
    engine = MiniRacer()
    atexit.register(engine.close)
    engine.eval(_KATEX.read_text(encoding="utf-8") + _COMPLAINT)
    return engine


def check_bundled_standard(problem: Problem, report: VerifyReport) -> None:
    if not (2 <= len(problem.examples) <= 3 and len(problem.hidden) >= _MIN_HIDDEN):
        message = f"A bundled problem has 2 or 3 examples and at least {_MIN_HIDDEN} hidden cases."
        report.find("tests.json", message)
    check_teaching(problem, report)
    if problem.dtypes:
        check_a_solution_in_each_library(problem, report)


def check_teaching(problem: Problem, report: VerifyReport) -> None:
    hints = len(problem.hints) - len(hints_to(problem.planted) if problem.planted else [])
    if not (2 <= hints <= 3 and problem.lesson):
        report.find("learn.md", "A bundled problem has two or three hints, then a lesson.")


def check_a_solution_in_each_library(problem: Problem, report: VerifyReport) -> None:
    stored = report.folder.glob("solutions/accepted/*.py")
    written = {library_of(read_text(path), problem) for path in stored}
    for library in set(problem.libraries) - written:
        report.find("solutions/accepted", f"Store a right solution in {TITLES[library]} here.")
    if "torch" in problem.starters and "torch" not in problem.references:
        report.find(TORCH_SOLUTION, "Add this file: it is shown as the reference in PyTorch.")
