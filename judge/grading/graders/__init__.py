"""The kinds of problem. To add one, subclass `Grader` in a file here and name it in `_KINDS`."""

from functools import cache
from pkgutil import resolve_name

from judge.grading.grader import Grader
from judge.models.problem import Problem

# From `Problem.grader` to "file:Class".
_KINDS = {
    "cases": "cases:CaseGrader",
    "snippets": "snippets:SnippetGrader",
    "score": "score:ScoreGrader",
}


def grader_of(problem: Problem) -> Grader:
    return _class_of(problem.grader)(problem)


@cache
def _class_of(name: str) -> type[Grader]:
    kind: type[Grader] = resolve_name(f"{__name__}.{_KINDS[name]}")
    return kind
