"""A child's whole life: compile one program, then run batches of cases against it."""

import ast
import io
import sys
from types import CodeType, ModuleType
from typing import Any

from judge.sandbox.inside import failures
from judge.sandbox.inside.channel import Channel, Printer
from judge.sandbox.inside.failures import FILENAME, Reply
from judge.sandbox.inside.rules import find_violation
from judge.sandbox.inside.wire import decode, encode

_RECURSION_LIMIT = sys.getrecursionlimit()
_RESERVE_BYTES = 4 * 2**20


def serve(channel: Channel) -> None:
    printer = Printer(channel)
    _redirect_streams(printer)
    requests = iter(channel)
    for program in requests:
        code = _compile(program["source"], program["banned"])
        if not isinstance(code, CodeType):
            channel.send(code)
            return
        channel.send({"results": {}})
        for batch in requests:
            for steps in batch["cases"]:
                printer.begin_case(shown=batch["shown"])
                channel.send(_run_case(code, steps, printer))


def _compile(source: str, banned: list[str]) -> CodeType | Reply:
    try:
        code = compile(source, FILENAME, "exec", dont_inherit=True)
        violation = find_violation(ast.parse(source), banned)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return failures.describe_syntax_error(error)
    if violation:
        line, reason = violation
        return failures.failure("rule", reason, [(line, "<module>", 1)])
    return code


def _run_case(code: CodeType, steps: list[Any], printer: Printer) -> Reply:
    # Registered, because dataclasses and typing look a class's module up by name.
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = FILENAME
    _redirect_streams(printer)
    try:
        exec(code, vars(module))
        printed_on_load = printer.count
        results = {name: encode(_call(vars(module), call, args)) for name, call, args in steps}
        return {"results": results, "printed_in_call": printer.count > printed_on_load}
    except BaseException as error:
        sys.setrecursionlimit(_RECURSION_LIMIT)
        if isinstance(error, MemoryError):
            _reserve.clear()
        return failures.describe_exception(error)


def _call(namespace: dict[str, Any], name: str, wire_args: list[Any]) -> object:
    function = namespace.get(name)
    if not callable(function):
        raise failures.missing_function(name, namespace)
    args = decode(wire_args)
    try:
        return function(*args)
    except TypeError:
        failures.check_parameters(name, function, args)
        raise


def _redirect_streams(printer: Printer) -> None:
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printer


# Given up when memory runs out, to leave room for saying so. Untouched, it costs no real memory.
_reserve = [bytes(_RESERVE_BYTES)]
