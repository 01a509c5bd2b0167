"""Runs what a problem's author wrote: its `domain.py`, and the expressions in its `domain.toml`."""

from functools import cache
from typing import Any


@cache
def names_defined_by(code: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": __name__}
    exec(compile(code, "domain.py", "exec"), namespace)
    return namespace


def evaluate(bound: Any, known: dict[str, Any]) -> Any:
    return eval(_compiled(bound), dict(known)) if isinstance(bound, str) else bound


@cache
def _compiled(expression: str) -> Any:
    return compile(expression, "domain.toml", "eval")
