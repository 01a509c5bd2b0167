"""Runs many versions of a program in one child, which is far cheaper than a child for each."""

import ast
import json
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import Any

from judge.sandbox.inside.failures import FILENAME
from judge.sandbox.inside.imports import RuleBroken
from judge.sandbox.inside.solution import Solution
from judge.sandbox.inside.timer import OutOfTime, Timer

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def try_variants(
    solution: Solution,
    sources: list[str],
    cases: list[list[Any]],
    rooms: list[int],
    seconds: float,
) -> str:
    """For each source, its outputs as positions in a list of the distinct ones.

    An output is the results as JSON, or the name of an error. A source that runs out of
    time gives no more.
    """

    def outputs_of(source: str) -> Iterator[str]:
        with suppress(Exception, OutOfTime, RuleBroken, SystemExit):
            code = _compiled(solution, source)
            with timer.limit(seconds):
                namespace = solution.load_version(code)
            for args, room in zip(cases, rooms, strict=True):
                solution.printer.begin_case(shown=False)
                try:
                    with timer.limit(seconds):
                        output = _to_json(solution.script.run(namespace, args))
                except Exception as error:
                    yield type(error).__name__
                else:
                    yield output if len(output) <= room else "TooLarge"

    distinct: dict[str, int] = {}
    with Timer() as timer, warnings.catch_warnings(action="ignore"):
        positions = [
            [distinct.setdefault(output, len(distinct)) for output in outputs_of(source)]
            for source in sources
        ]
    return _to_json({"outputs": list(distinct), "positions": positions})


@lru_cache(maxsize=256)
def _compiled(solution: Solution, source: str) -> CodeType:
    if solution.has_refused_imports:
        return compile(solution.without_refused_imports(ast.parse(source)), FILENAME, "exec")
    return compile(source, FILENAME, "exec")
