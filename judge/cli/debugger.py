"""Runs a learner's code in this process as the judge would, stopping where each step enters it."""

import __future__

import ast
import linecache
import os
import pdb
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Collection
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

from judge.errors import UserError
from judge.ipynb.places import FUTURE
from judge.sandbox.inside.failures import ArgumentChanged, WrongInterface
from judge.sandbox.inside.script import Script
from judge.sandbox.inside.wire import decode
from judge.sandbox.job import Attempt, Plan
from judge.sandbox.runtime import Runtime
from judge.terminal.console import plain, say

# Written into the function, because a debugger stops in the frame that calls `breakpoint`.
# It calls no Python function, so that stepping never leads into ours.
_STOP = """
if __script__.position not in __stopped__:
    __stopped__.add(__script__.position)
    __breakpoint__()
"""


def debug_run(sources: dict[str, str], runtime: Runtime, plan: Plan, args: list[Any]) -> None:
    """`sources` are one module's, by the name that the debugger is to show for each."""
    parts = _with_stops(sources, plan.entry_points)
    script = Script(runtime, **plan._asdict())
    module = sys.modules["solution"] = ModuleType("solution")
    namespace = vars(module)
    # No step is in hand while the module loads.
    namespace.update(__script__=script, __stopped__={None}, __breakpoint__=breakpoint)
    with suppress(BdbQuit):
        try:
            try:
                for part in (script.setup, *parts):
                    exec(part, namespace)
                results = script.run(namespace, args)
            finally:
                sys.settrace(None)
        except BdbQuit:
            raise
        except WrongInterface as error:
            raise UserError(str(error)) from None
        except ArgumentChanged as error:
            say(str(error))
        except Exception as error:
            _examine(error, sources)
        else:
            answer = Attempt({name: decode(value) for name, value in results.items()}).value
            say(plain("Your answer: ", "bold"), repr(answer))


def _with_stops(sources: dict[str, str], entry_points: Collection[str]) -> list[CodeType]:
    try:
        trees = {name: ast.parse(text, name) for name, text in sources.items()}
        for function in _functions_to_stop_in(list(trees.values()), entry_points):
            _add_stop(function)
        # Any cell may ask for this, on behalf of all.
        is_lazy = any(FUTURE in text for text in sources.values())
        flags = __future__.annotations.compiler_flag * is_lazy
        parts = [compile(tree, name, "exec", flags) for name, tree in trees.items()]
    except SyntaxError as error:
        raise UserError(f"{error.filename}, line {error.lineno}: {error.msg}.") from None
    for name, text in sources.items():
        linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    return parts


def _functions_to_stop_in(
    trees: list[ast.Module], entry_points: Collection[str]
) -> list[ast.FunctionDef]:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    named = [function for function in functions if function.name in entry_points]
    # Of a class or an alias, any function may be the first to be called.
    return named if {function.name for function in named} == set(entry_points) else functions


def _add_stop(function: ast.FunctionDef) -> None:
    [stop] = ast.parse(_STOP).body
    # Before Python 3.13, pdb stops only once the line changes.
    line = function.lineno + (function.body[0].lineno == function.lineno)
    for node in ast.walk(stop):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    function.body.insert(ast.get_docstring(function) is not None, stop)


def _examine(error: Exception, files: Collection[str]) -> None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename not in files:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, file=sys.stdout)
    if frames and not os.environ.get("PYTHONBREAKPOINT"):
        say(plain("The debugger is where that error was raised. q leaves it.", "dim"))
        pdb.post_mortem(frames)
