"""Turns what a caller gives into what the judge takes, or raises `UserError`."""

import operator
import os
from collections.abc import Callable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any, get_args

from judge.client.solution import SUFFIXES, Solution, entry_points_of, read_solution
from judge.errors import UserError
from judge.models.problem import Difficulty, Summary
from judge.models.public import PublicProblem
from judge.notebook.gather import gather
from judge.sandbox.inside.wire import TooLarge, decode, encode
from judge.source import check_source

Code = str | os.PathLike[str] | Callable[..., Any]
"""A function or class, source text, or the `Path` of a Python file or a notebook."""
ProblemName = str | int | Summary


def name_of(problem: ProblemName) -> str:
    if callable(problem):
        raise UserError("The problem comes first, and then your code, as in submit(14, softmax).")
    return problem.key if isinstance(problem, Summary) else str(problem)


def solution_of(code: object, problem: PublicProblem | None) -> Solution:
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


def as_literals(problem: PublicProblem, args: Sequence[Any]) -> dict[str, str]:
    if problem.refusal_of_custom_input:
        raise UserError(problem.refusal_of_custom_input)
    if len(args) > len(problem.parameters):
        raise UserError(f"That is too many arguments for {problem.signature}.")
    try:
        values = decode(encode(args, strict=True, to_plain=_as_array))  # All become lists.
    except (ValueError, TooLarge) as error:
        raise UserError(f"The arguments can't be used: {str(error) or 'too large'}.") from None
    return dict(zip(problem.parameters, map(repr, values), strict=False))


def day_of(given: date | str | None) -> date | None:
    if isinstance(given, datetime):
        return given.date()
    try:
        return given if isinstance(given, date | None) else date.fromisoformat(given)
    except (ValueError, TypeError):
        raise UserError(f"{given!r:.40} is not a date. Write it as YYYY-MM-DD.") from None


def integer_of(given: Any, name: str) -> int:
    try:
        return operator.index(given)  # Also NumPy's, which JSON would refuse.
    except TypeError:
        raise UserError(f"{name} is an integer, and not {given!r:.40}.") from None


def difficulty_of(given: Difficulty) -> Difficulty:
    if given not in (known := get_args(Difficulty)):
        raise UserError(f"difficulty is one of {', '.join(known)}, and not {given!r:.40}.")
    return given


def _as_array(value: Any) -> Any:
    """A tensor or a data frame serves as well as an array."""
    value = value.detach() if hasattr(value, "detach") else value
    return value.__array__() if hasattr(value, "__array__") else value
