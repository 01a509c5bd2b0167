"""Says what went wrong in the learner's terms, with only the learner's own lines."""

import builtins
import inspect
import sys
from difflib import get_close_matches
from itertools import groupby
from traceback import walk_stack, walk_tb
from types import FunctionType
from typing import Any, NoReturn

import numpy as np

from judge.sandbox.inside import limits
from judge.sandbox.inside.imports import RuleBroken
from judge.sandbox.inside.rules import refusal_of_package
from judge.sandbox.inside.wire import TooLarge
from judge.sandbox.runtime import Runtime

FILENAME = "<solution>"
_MAX_FRAMES = 12
_COMPREHENSIONS = ("<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>")
_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "math": "import math",
    "torch": "import torch",
    "nn": "from torch import nn",
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "List": "from typing import List",
    **{name: f"from math import {name}" for name in ("exp", "log", "sqrt", "pi")},
}
_NO_DEBUGGER = "The judge has no debugger to stop in. Remove that line, and print what you'd see."
_MOVE_IT = 'Move it under `if __name__ == "__main__":`, which the judge skips.'

Reply = dict[str, Any]
Frames = list[tuple[int, str, int]]


class WrongInterface(Exception):
    """The function is missing, or can't be called as the problem calls it."""

    def __init__(self, message: str, culprit: object = None) -> None:
        super().__init__(message)
        self.frames: Frames = []
        if isinstance(culprit, FunctionType) and culprit.__code__.co_filename == FILENAME:
            self.frames = [(culprit.__code__.co_firstlineno, culprit.__name__, 1)]


class ArgumentChanged(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"Your code changed {name}, which its caller still needs. Work on a copy, or write "
            f"{name} = {name} - ... where {name} -= ... would change it in place."
        )


def refuse_breakpoint(*args: object, **options: object) -> NoReturn:
    raise RuntimeError(_NO_DEBUGGER)


def failure(kind: str, message: str, frames: Frames | None = None, error: str = "") -> Reply:
    return {"kind": kind, "message": message[:1000], "frames": frames or [], "error": error}


def describe_syntax_error(error: Exception) -> Reply:
    if isinstance(error, SyntaxError):
        frames = [(error.lineno, "<module>", 1)] if error.lineno else []
        return failure("syntax", f"{type(error).__name__}: {error.msg}", frames)
    if isinstance(error, ValueError):
        return failure("syntax", f"SyntaxError: {error}")
    return failure("syntax", "The code is nested too deeply for Python to compile.")


def describe_exception(error: BaseException, runtime: Runtime) -> Reply:
    frames = learners_frames(error)
    match error:
        case WrongInterface():
            return failure("interface", str(error), error.frames)
        case ArgumentChanged():
            return failure("changed", str(error))
        case _ if runtime.is_out_of_memory(error):
            return failure("memory", runtime.out_of_memory, frames)
        case RuleBroken():
            return failure("rule", str(error), frames)
        case TooLarge():
            return failure("output", limits.TOO_MUCH_RETURNED)
        case ModuleNotFoundError(name=str(name)):
            if (package := name.split(".")[0]) not in {*sys.stdlib_module_names, *runtime.packages}:
                return failure("rule", refusal_of_package(package, runtime.open_packages), frames)
    name = type(error).__name__
    headline = f"{name}: {detail[:600]}" if (detail := _text_of(error)) else name
    advice = runtime.advice(error) or _advice(error, frames)
    return failure("exception", "\n".join(filter(None, [headline, advice])), frames, name)


def describe_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    line: str | None = None,
) -> str:
    """As `warnings.formatwarning`, but at the learner's line, and not in a library's file."""
    stack = walk_stack(sys._getframe())
    own = next((number for frame, number in stack if frame.f_code.co_filename == FILENAME), None)
    place = f"Line {own}: " if own else ""
    return f"{place}{category.__name__}: {message}\n"


def missing_function(name: str, namespace: dict[str, Any]) -> WrongInterface:
    message = (
        f"Your code doesn't define a {'class' if name[0].isupper() else 'function'} named {name}."
    )
    if name in namespace:
        kind = type(namespace[name]).__name__
        return WrongInterface(f"{name} should be a function, but your code sets it to a {kind}.")
    own = {
        key: value
        for key, value in namespace.items()
        if isinstance(value, (FunctionType, type)) and value.__module__ == namespace["__name__"]
    }
    for key, value in own.items():
        if isinstance(value, type) and name in vars(value):
            return WrongInterface(f"{message} Move it out of the class {key}.", vars(value)[name])
    lowered = {key.lower(): key for key in own}
    if close := get_close_matches(name.lower(), lowered, n=1, cutoff=0.6 if len(own) > 1 else 0):
        key = lowered[close[0]]
        return WrongInterface(f"{message} It defines {key}: is that the one to rename?", own[key])
    return WrongInterface(message)


def check_parameters(name: str, function: Any, args: list[Any]) -> None:
    signature = inspect.signature(function)
    try:
        signature.bind(*args)
    except TypeError:
        given = f"{len(args)} argument{'s' * (len(args) != 1)}"
        taken = f"{len(signature.parameters)} parameter{'s' * (len(signature.parameters) != 1)}"
        bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
        raise WrongInterface(
            f"{name} is called with {given}, in order, but yours has {taken}: "
            f"{name}{inspect.Signature(bare)}.",
            function,
        ) from None


def learners_frames(error: BaseException) -> Frames:
    places = (
        (line, frame.f_code.co_name)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILENAME and line
    )
    frames: Frames = []
    for (line, name), run in groupby(places):
        if name in _COMPREHENSIONS and frames:
            # To its author, a comprehension is part of the function around it.
            _, name, repeats = frames.pop()
            frames.append((line, name, repeats))
        else:
            frames.append((line, name, sum(1 for _ in run)))
    return frames[-_MAX_FRAMES:]


def _text_of(error: BaseException) -> str:
    try:
        # "cannot import name" ends with where the judge's copy of the library lies.
        path = f" ({error.path})" if isinstance(error, ImportError) else ""
        return str(error).removesuffix(path)
    except Exception:  # The learner wrote this exception's __str__.
        return ""


def _advice(error: BaseException, frames: Frames) -> str | None:
    modules = {frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__)}
    top_line = frames[0][0] if frames and frames[0][1] == "<module>" else None
    if "bdb" in modules:
        return _NO_DEBUGGER
    if "unittest.main" in modules:
        return f"unittest.main() ends the program before the judge can call your code. {_MOVE_IT}"
    match error:
        case AssertionError() if top_line:
            return (
                f"Your own check on line {top_line} failed while your code was loading, so no test "
                f"ran. If the check is right, it has found a mistake. If not: {_MOVE_IT}"
            )
        case TypeError() if "for ^" in _text_of(error) or "bitwise_xor" in _text_of(error):
            return "In Python ^ is not a power. Write x ** 2."
        case ValueError() if "truth value of an array" in _text_of(error):
            return (
                "Comparing an array gives a True or False for each entry, but if, and, or, max and "
                "min need just one. To choose entry by entry, use np.where(a == 0, x, y) or "
                "np.maximum. For one answer, use (a == 0).any() or (a == 0).all()."
            )
        case SystemExit():
            return "Your code ended the program. Return the answer instead."
        case EOFError():
            return "There is no input to read: the inputs arrive as your function's arguments."
        case RecursionError():
            return "The recursion went too deep. Does every path reach a base case?"
        case ModuleNotFoundError(name=str(name)):
            return (
                f"If that is spelt right, this sandbox can't load {name}. Do without it, "
                'or use it only under `if __name__ == "__main__":`.'
            )
        case AttributeError(obj=list(), name=str(name)) if hasattr(np.ndarray, name):
            return "This is a plain list. Make an array first: np.array(...)"
        case RuntimeError(args=("can't start new thread",)):
            return "The sandbox runs one thread. Use a plain loop."
        case PermissionError():
            return "The sandbox allows no files, network or other processes."
        case NameError(name=str(name)) if name in _USUAL_IMPORTS:
            return f"Add this at the top: {_USUAL_IMPORTS[name]}"
        case NameError(name=str(name)):
            *_, (frame, _) = walk_tb(error.__traceback__)
            known = [*frame.f_locals, *frame.f_globals, *vars(builtins)]
            close = get_close_matches(name, known, n=1, cutoff=0.7)
            return f"Did you mean {close[0]}?" if close else None
    if top_line:
        return f"Line {top_line} runs as your code loads, before any test. A demo? {_MOVE_IT}"
    return None
