"""A child's whole life: compile one program, then run batches of cases against it."""

import ast
import io
import sys
from types import CodeType, ModuleType
from typing import Any

from judge.sandbox.inside import failures
from judge.sandbox.inside.channel import Channel, Printer
from judge.sandbox.inside.failures import FILENAME, Reply
from judge.sandbox.inside.rules import Rule, find_violation
from judge.sandbox.inside.script import Script
from judge.sandbox.runtime import Runtime

_RECURSION_LIMIT = sys.getrecursionlimit()

# Given up when memory runs out, to leave room for saying so. Untouched, it costs no real memory.
_reserve = [bytes(4 * 2**20)]


def serve(channel: Channel, runtime: Runtime) -> None:
    printer = Printer(channel)
    _redirect_streams(printer)
    requests = iter(channel)
    for source, plan, banned, allowed in requests:
        script = Script(runtime, *plan)
        code = _compile(source, script, Rule(runtime.open_packages, banned, allowed))
        if not isinstance(code, CodeType):
            channel.send(code)
            return
        channel.send({"results": {}})
        for batch in requests:
            for args in batch["cases"]:
                printer.begin_case(shown=batch["shown"])
                channel.send(_run_case(code, script, args, printer))


def _compile(source: str, script: Script, rule: Rule) -> CodeType | Reply:
    try:
        code = compile(source, FILENAME, "exec", dont_inherit=True)
        violation = find_violation(ast.parse(source), script.entry_points, rule)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return failures.describe_syntax_error(error)
    if violation:
        line, reason = violation
        return failures.failure("rule", reason, [(line, "<module>", 1)])
    return code


def _run_case(code: CodeType, script: Script, args: list[Any], printer: Printer) -> Reply:
    # Registered, because dataclasses and typing look a class's module up by name.
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = FILENAME
    _redirect_streams(printer)
    script.position = None
    try:
        exec(script.setup, vars(module))
        exec(code, vars(module))
        printed_on_load = printer.count
        results = script.run(vars(module), args)
        return {"results": results, "printed_in_call": printer.count > printed_on_load}
    except BaseException as error:
        sys.setrecursionlimit(_RECURSION_LIMIT)
        if isinstance(error, MemoryError):
            _reserve.clear()
        return failures.describe_exception(error, script.runtime) | {"step": script.position}
    finally:
        # A module is a reference cycle: left to the collector, its data would pile up.
        vars(module).clear()


def _redirect_streams(printer: Printer) -> None:
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printer
