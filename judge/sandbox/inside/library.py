"""Fits a child's library to one solution: whether the code uses it, and its banned methods."""

import ast
import sys
from collections.abc import Callable
from typing import Any

from judge.sandbox.inside.failures import FILENAME, Reply, failure
from judge.sandbox.inside.imports import RuleBroken
from judge.sandbox.inside.rules import Rule, imports_of, refusal_of_ban, refusal_of_package
from judge.sandbox.inside.script import Script
from judge.sandbox.runtimes import NUMPY, RUNTIMES

_LIBRARIES = {each.package for each in RUNTIMES.values() if not each.on_request} - {NUMPY.package}


def fit_library(script: Script, source: str, rule: Rule) -> Reply | None:
    """A refusal that names the library, if the code needs one that this child lacks.

    The host chose the runtime by pattern. An import in a string, or one that only a `__main__`
    block reaches, must not change what the code is given.
    """
    runtime = script.runtime
    for package in _LIBRARIES:
        is_named = package in source and package not in rule.banned
        imports = imports_of(package, ast.parse(source), script.entry_points) if is_named else {}
        if package == runtime.package:
            script.uses_library = bool(imports) or package in rule.allowed
        elif package in rule.allowed or not all(imports.values()):
            frames = [(line, "<module>", 1) for line in imports][:1]
            return failure("rule", refusal_of_package(package, rule.open_packages), frames, package)
    for kind, name in {method for ban in rule.banned for method in runtime.methods_under(ban)}:
        setattr(kind, name, _refused_to_the_learner(getattr(kind, name), f"{kind.__name__}.{name}"))
    return None


def _refused_to_the_learner(method: Callable[..., Any], name: str) -> Callable[..., Any]:
    """The library's own code and the problem's steps may still call it."""

    def guarded(*args: Any, **options: Any) -> Any:
        if sys._getframe(1).f_code.co_filename == FILENAME:
            raise RuleBroken(refusal_of_ban(name))
        return method(*args, **options)

    return guarded
