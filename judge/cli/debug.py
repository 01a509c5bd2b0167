"""`mljudge debug`."""

import os
import re
from pathlib import Path

import typer
from rich.text import Text

from judge.catalog.pack import BUILTIN
from judge.cli.debugger import debug_run
from judge.cli.options import ProblemOrFile, with_client
from judge.cli.own_input import FileAndValues, by_name, file_and_values
from judge.client.base import Client
from judge.client.replay import plan_for, value_of
from judge.client.solution import Solution
from judge.errors import UserError
from judge.grading.compare import agree
from judge.grading.graders.snippets import STEP
from judge.ipynb.places import cells_of
from judge.models.public import PublicProblem
from judge.models.result import Trial, Verdict
from judge.sandbox.inside.wire import encode
from judge.sandbox.job import Plan
from judge.source import blank_out_text, edited
from judge.terminal.console import open_console, plain, say
from judge.terminal.report import Reporter
from judge.terminal.statement import print_code

_BREAKPOINT = re.compile(r"(?<![\w.])breakpoint\(\)")
_PDB_KEYS = "n runs a line, s steps into a call, p NAME prints, c goes on, q quits."


@with_client
def debug(first: ProblemOrFile, rest: FileAndValues = None, *, client: Client) -> int:
    file, words = file_and_values(client, first, rest)
    problem, solution = file.load(client)
    # To the judge, the learner's own breakpoints would be the error.
    code = edited(solution.code, _BREAKPOINT.finditer(blank_out_text(solution.code)), lambda _: "0")
    trial = _own(client, problem, code, words) if words else _failing(client, problem, code)
    if isinstance(trial, str):
        say(f"There is no input to debug. {trial}")
        return 1
    reporter = Reporter(open_console(), returns_tuple=problem.returns_tuple)
    say(plain("Debugging this input, outside the sandbox", "bold"))
    say(Text("\n").join([*reporter.trial(trial), Text()]))
    plan, runtime = plan_for(problem, solution.code)
    _confirm_the_tests_code(client, problem, plan, trial)
    client.close()
    if not os.environ.get("PYTHONBREAKPOINT"):
        say(plain(_PDB_KEYS, "dim"))
    args = [trial.snippet] if trial.snippet else list(map(value_of, trial.args_text.values()))
    debug_run(_sources(file.path, solution), runtime, plan, encode(args))
    return 0


def _failing(client: Client, problem: PublicProblem, code: str) -> Trial | str:
    """Or why there is none."""
    if problem.refusal_of_explain and not problem.in_interview:
        return problem.refusal_of_explain
    if problem.offers_explain:
        explanation = client.explain(problem, code)
        return explanation.trial or explanation.message
    if not problem.takes_custom_input:
        return problem.examples[0].trial
    for example in problem.examples:
        result = client.try_input(problem, code, example.args_text)
        if not (trial := result.cases[0].trial if result.cases else None):
            return result.message or ""
        if not agree(example.expected, trial.got, problem.tolerance):
            return trial.model_copy(update={"expected_text": example.expected_text})
    cause = "a mock interview" if problem.in_interview else "an assignment"
    return (
        f"The examples pass, and {cause} has turned off the search for another. "
        "Give values after the file, as for `mljudge try`."
    )


def _own(client: Client, problem: PublicProblem, code: str, words: list[str]) -> Trial | str:
    result = client.try_input(problem, code, by_name(problem, words))
    if result.verdict is Verdict.JUDGE_ERROR:
        raise UserError(result.message)
    return result.cases[0].trial or result.message or ""


def _confirm_the_tests_code(
    client: Client, problem: PublicProblem, plan: Plan, trial: Trial
) -> None:
    """No other command lets a site, or a stranger's pack, run code with the learner's rights."""
    ours = [STEP] if trial.snippet else Plan.of_function(problem.function).steps
    steps = [step for step in plan.steps if step not in ours]
    if theirs := "\n".join(filter(None, [plan.setup, plan.imports, *steps, trial.snippet])):
        say(
            plain(
                "The problem runs this code. The debugger stops where each step enters yours.",
                "bold",
            )
        )
        print_code(theirs)
        say()
        is_bundled = problem.pack == BUILTIN and "--server" not in client.options
        if not (is_bundled or typer.confirm("Run it on this machine?")):
            raise UserError("Nothing was run.")


def _sources(path: Path, solution: Solution) -> dict[str, str]:
    if not solution.is_from_notebook:
        return {str(path.resolve()): solution.code}
    return {f"<{path.name}, cell {n}>": text for n, text in cells_of(solution.code).items()}
