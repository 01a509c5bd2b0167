"""A child's whole life: compile a program, then run batches of cases against it."""

import sys
import warnings
from collections.abc import Callable
from typing import Any

from judge.sandbox.inside import failures
from judge.sandbox.inside.channel import Channel, Printer
from judge.sandbox.inside.costs import cost_of, slowest_line
from judge.sandbox.inside.edits.propose import propose, tidied
from judge.sandbox.inside.loops import find_loop
from judge.sandbox.inside.rules import Rule
from judge.sandbox.inside.script import Script
from judge.sandbox.inside.solution import Solution, redirect_streams
from judge.sandbox.inside.tracing.record import record
from judge.sandbox.inside.variants import try_variants
from judge.sandbox.runtime import Runtime

TASKS: dict[str, Callable[..., Any]] = {
    "cost_of": cost_of,
    "find_loop": find_loop,
    "propose": propose,
    "reload_with": Solution.reload_with,
    "slowest_line": slowest_line,
    "tidied": tidied,
    "trace": record,
    "try_variants": try_variants,
}
"""What else the host may ask. Each takes the solution first, and returns wire values."""


def serve(channel: Channel, runtime: Runtime) -> None:
    printer = Printer(channel)
    redirect_streams(printer)
    sys.breakpointhook = failures.refuse_breakpoint
    warnings.formatwarning = failures.describe_warning
    for request in channel:
        if isinstance(request, list):
            source, plan, banned, allowed = request
            solution = Solution(Script(runtime, *plan), printer)
            rule = Rule(runtime.open_packages, banned, allowed, runtime.covers)
            if refusal := solution.compile(source, rule):
                channel.send(refusal)
                return
            channel.send({"results": {}})
        elif task := TASKS.get(request.get("task")):
            printer.begin_case(shown=False)
            channel.send({"results": {"value": task(solution, *request["args"])}})
        else:
            _run_batch(channel, solution, **request)


def _run_batch(
    channel: Channel,
    solution: Solution,
    cases: list[list[Any]],
    shown: bool,
    fresh: bool = False,
    measured: bool = False,
) -> None:
    for args in cases:
        solution.printer.begin_case(shown=shown)
        if fresh:
            solution.unload()
        channel.send(solution.measure(args) if measured else solution.run(args))
