"""A learner's module, in the child."""

import ast
import io
import os
import sys
import time
from types import CodeType, ModuleType
from typing import Any

from judge.sandbox.inside import failures, kept
from judge.sandbox.inside.channel import Printer
from judge.sandbox.inside.failures import FILENAME, Reply
from judge.sandbox.inside.imports import ABSENT, Absent, RuleBroken
from judge.sandbox.inside.library import fit_library
from judge.sandbox.inside.rules import Rule, review
from judge.sandbox.inside.script import Execute, Script

_RECURSION_LIMIT = sys.getrecursionlimit()

# Given up when memory runs out, to leave room for saying so. Untouched, it costs no real memory.
_reserve = [bytes(4 * 2**20)]


class Solution:
    """Loaded once for all the cases, as any caller would load it."""

    def __init__(self, script: Script, printer: Printer) -> None:
        self.script = script
        self.printer = printer
        self._namespace: dict[str, Any] = {}
        self._failure_to_load: Reply | None = None
        self._ending: CodeType | None = None

    def compile(self, source: str, rule: Rule) -> Reply | None:
        """Why the source can't run at all, if it can't."""
        self.source, self.rule = source, rule
        try:
            self._code = compile(source, FILENAME, "exec", dont_inherit=True)
            found = review(ast.parse(source), self.script.entry_points, rule)
            if found.rewritten:
                self._code = compile(found.rewritten, FILENAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return failures.describe_syntax_error(error)
        if lack := fit_library(self.script, source, rule):
            return lack
        if found.violation:
            line, reason = found.violation
            return failures.failure("rule", reason, [(line, "<module>", 1)])
        self._unbound = found.unbound
        self.has_refused_imports = found.rewritten is not None
        return None

    def parse(self) -> ast.Module:
        """A new tree of the code that runs."""
        return self.without_refused_imports(ast.parse(self.source))

    def replace_code(self, tree: ast.Module) -> None:
        self._code = compile(tree, FILENAME, "exec", dont_inherit=True)
        self.unload()

    def reload_with(self, ending: str) -> None:
        """Load it anew, and from now on run this Python in its module after it."""
        self._ending = compile(ending, "<ending>", "exec")
        self.script.seed(int.from_bytes(os.urandom(4)))  # As in a new child, whatever ran before.
        self.unload()

    def run(self, args: list[Any]) -> Reply:
        redirect_streams(self.printer)
        if failure := self._load():
            return failure
        printed_on_load = self.printer.count
        try:
            results = self.script.run(self._namespace, args)
        except BaseException as error:
            return self._describe(error) | {"step": self.script.position}
        if self.printer.count > printed_on_load:
            return {"results": results, "printed_in_call": True}
        return {"results": results}

    def measure(self, args: list[Any]) -> Reply:
        """As `run`, and also the time that the call took and what it left behind."""
        self._load()
        # Under a CPU limit, the process's own clock moves only in ticks of milliseconds.
        before, started = kept.snapshot(self._namespace), time.thread_time()
        if "results" in (reply := self.run(args)):
            reply["measures"] = {
                "seconds": time.thread_time() - started,
                "kept": kept.changed_since(before, self._namespace)[:3],
            }
        return reply

    def run_through(self, args: list[Any], execute: Execute) -> None:
        """For what `execute` sees. The answer is dropped, and an error is raised."""
        self.printer.begin_case(shown=False)
        if not self._namespace:
            self.load_version(self._code)
        self.script.without_results().run(self._namespace, args, execute)

    def unload(self) -> None:
        # A module is a reference cycle: left to the collector, its data would pile up.
        self._namespace.clear()
        self._failure_to_load = None

    def without_refused_imports(self, tree: ast.Module) -> ast.Module:
        return review(tree, self.script.entry_points, self.rule).rewritten or tree

    def load_version(self, code: CodeType, **names: Any) -> dict[str, Any]:
        """Run this or another version of the code as a new module, and give its namespace."""
        # Registered, because dataclasses and typing look a class's module up by name.
        module = sys.modules["solution"] = ModuleType("solution")
        self._namespace = vars(module)
        self._namespace |= {"__file__": FILENAME, ABSENT: Absent, **names}
        exec(self.script.setup, self._namespace)
        exec(code, self._namespace)
        return self._namespace

    def _load(self) -> Reply | None:
        if not self._namespace:
            try:
                self.load_version(self._code)
                if self._ending:
                    exec(self._ending, self._namespace)
            except BaseException as error:
                self._failure_to_load = self._describe(error)
        return self._failure_to_load

    def _describe(self, error: BaseException) -> Reply:
        sys.setrecursionlimit(_RECURSION_LIMIT)
        # Asking the runtime may itself take memory.
        if isinstance(error, MemoryError) or self.script.runtime.is_out_of_memory(error):
            _reserve.clear()
        if isinstance(error, NameError) and error.name in self._unbound:
            error = RuleBroken(self._unbound[error.name]).with_traceback(error.__traceback__)
        return failures.describe_exception(error, self.script.runtime)


def redirect_streams(printer: Printer) -> None:
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printer
