"""What follows a failed verdict by itself."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from rich.text import Text

from judge.cli.messages import suggest
from judge.client.base import Client
from judge.client.solution import Solution
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.models.result import Result
from judge.terminal.console import open_console, plain, say
from judge.terminal.explained import Explained, has_more_to_explain
from judge.terminal.explanation import ExplanationReporter


def print_first_lead(
    client: Client,
    problem: PublicProblem,
    solution: Solution,
    path: Path,
    result: Result,
    is_wanted: Callable[[], bool],
) -> None:
    if not (problem.offers_explain and has_more_to_explain(result)):
        return
    console = open_console(stderr=True)
    looking = (
        console.status(plain("Looking deeper. Ctrl-C skips this.", "dim"))
        if console.is_terminal
        else None
    )
    try:
        with looking or nullcontext():
            found = client.explain_unasked(problem, solution.code, is_wanted=is_wanted)
    except UserError as refusal:
        say(plain(f"\nNo explanation: {refusal}", "dim"), stderr=True)
        return
    if found and found.trial:
        explained = Explained(found, solution.code, solution.is_from_notebook)
        lead = ExplanationReporter(open_console()).first_lead(explained, result)
        say(Text("\n").join([*lead, Text()]))
        suggest(client, "See what each line does", "explain", problem, path)
