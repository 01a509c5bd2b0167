"""Which library some code is written in."""

from judge.models.library import Library
from judge.models.problem import Problem, ProblemSettings
from judge.sandbox.runtimes import may_import
from judge.source import blank_out_text


def library_of(code: str, problem: ProblemSettings) -> Library:
    imports_torch = may_import(code, "torch") and may_import(blank_out_text(code), "torch")
    return "torch" if imports_torch or "numpy" not in problem.libraries else "numpy"


def variant_for(code: str, problem: Problem) -> Problem:
    return problem.in_library(library_of(code, problem)) if problem.variants else problem
