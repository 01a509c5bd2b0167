"""After its verdict, a `%%mljudge` cell runs in the kernel too, so that later cells can call it."""

import ast
import sys
from typing import Any

from judge.models.result import Result, Verdict
from judge.terminal.console import harmless

# The kernel has no limits, so such code could hang it or lose all its variables.
_RUNAWAY = {
    Verdict.TIME_LIMIT: "ran out of time",
    Verdict.MEMORY_LIMIT: "ran out of memory",
    Verdict.OUTPUT_LIMIT: "printed or returned too much",
}


def define_names(shell: Any, cell: str, result: Result) -> None:
    outcomes = {result.verdict, *(case.outcome for case in result.cases)}
    if cause := next((words for limit, words in _RUNAWAY.items() if limit in outcomes), None):
        _note(f"This cell defined nothing in the notebook, because its code {cause}.")
    elif result.verdict is not Verdict.SYNTAX_ERROR:
        try:
            _run(shell, cell)
        except (Exception, SystemExit) as error:
            _note(f"In the notebook this cell stopped early, so it may not define all: {error!r}")


def _run(shell: Any, cell: str) -> None:
    tree = ast.parse(cell)
    tree.body = [node for node in tree.body if not _is_skipped_by_the_judge(node)]
    # Registered, so that tracebacks, debuggers and `mljudge.submit` find its lines.
    name = shell.compile.cache(cell, shell.execution_count)
    exec(shell.compile(tree, name, "exec"), shell.user_global_ns, shell.user_ns)


def _is_skipped_by_the_judge(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def _note(text: str) -> None:
    print(harmless(text), file=sys.stderr)
