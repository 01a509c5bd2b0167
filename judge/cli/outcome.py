"""Prints a verdict for a person, and what they might do next."""

from collections.abc import Iterable
from pathlib import Path

from rich.text import Text

from judge.catalog import Catalog
from judge.cli.messages import suggest
from judge.display.report import Reporter, verdict_line
from judge.display.terminal import open_console, say
from judge.problem import Problem
from judge.progress import next_in_track
from judge.result import Result, Verdict
from judge.store.submissions import Kind


def print_result(result: Result, problem: Problem | None) -> None:
    heading = f"{problem.number}. {problem.title}" if problem else ""
    _print_lines([verdict_line(result, heading), *Reporter(open_console()).details(result)])


def print_own_input(result: Result) -> None:
    _print_lines(Reporter(open_console()).own_input(result))


def print_next_step(
    result: Result,
    problem: Problem,
    kind: Kind,
    path: Path,
    catalog: Catalog,
    packs: list[str],
) -> None:
    name = catalog.address(problem)
    if result.counterexample:
        say()
        values = result.counterexample.args_text.values()
        suggest("Replay that input", ["try", name, path, *values], packs)
    elif result.verdict is Verdict.ACCEPTED and kind == "run":
        say()
        suggest("Now judge every case", ["submit", name, path], packs)
    elif result.verdict is Verdict.ACCEPTED:
        say()
        suggest("Compare with the reference", ["reference", name], packs)
        if following := next_in_track(catalog.summaries(), problem):
            suggest(f"Next, {following.title}", ["show", catalog.address(following)], packs)
        else:
            suggest("That was the track's last problem. See what is left", ["progress"], packs)
    elif result.verdict is Verdict.WRONG_ANSWER and problem.hints and not result.diagnosis:
        say()
        suggest("Stuck? Open a hint", ["hint", name], packs)


def _print_lines(lines: Iterable[Text]) -> None:
    say(Text("\n").join(lines))
