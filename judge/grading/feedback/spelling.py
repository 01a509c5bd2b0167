"""Recognises code that is written for other maths than it means: `float32`, and `^` for a power."""

import re

from judge.grading.execute import Execution
from judge.grading.generated import generated_for
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.source import blank_out_text

_NARROW_FLOAT = re.compile(
    r"""\bfloat(?:32|16)\b | (?<=['"])f4(?=['"]) | (?<=torch\.)float\b
    | (?<=\.)(?P<method> (?:float|half)\(\) | FloatTensor ) | (?<=\.)(?:single|half)\b""",
    re.VERBOSE,
)
_CARET = re.compile(r"\^ *\(?-?(?:[2-9]|\d[.\d])")


def narrow_floats(sandbox: Sandbox, problem: Problem, code: str) -> str | None:
    """Said only if the same code passes every public input in `float64`."""
    without_comments = blank_out_text(code, strings=False)
    if problem.precision == "float32" or not (found := _NARROW_FLOAT.search(without_comments)):
        return None
    generated = generated_for(sandbox, problem)
    with Execution(sandbox, problem, _NARROW_FLOAT.sub(_widened, code)) as execution:
        calls = [*problem.examples, *generated.pool, *generated.judged]
        if execution.refusal or execution.first_failure(calls):
            return None
    fix = f"Use {_widened(found)}." if found["method"] else "Use float or float64."
    if found.string.endswith("torch.", 0, found.start()) and not found["method"]:
        fix = "Use torch.float64, which is the default here."
    return (
        f"Your code is right but for {found[0]}, on line {_line_of(found)}. It keeps too few "
        f"digits: a float32 has about 7, and Python's own floats have 16. {fix}"
    )


def caret_for_power(code: str) -> str | None:
    """On floats it is an error, and on integers it quietly gives another number."""
    if found := _CARET.search(blank_out_text(code)):
        return f"On line {_line_of(found)}, ^ is not a power: 3 ^ 2 is 1. Write 3 ** 2 for 9."
    return None


def _widened(found: re.Match[str]) -> str:
    if found["method"]:
        return "double()" if found[0].endswith(")") else "DoubleTensor"
    return "float64"


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
