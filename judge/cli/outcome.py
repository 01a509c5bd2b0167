"""Prints a verdict for a person, and what they might do next."""

from collections.abc import Iterable
from pathlib import Path

from rich.text import Text

from judge.cli.messages import suggest
from judge.client.base import Client, Judged
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.progress.overview import next_problem
from judge.store.submissions import SubmissionKind
from judge.terminal.console import open_console, plain, say
from judge.terminal.report import Reporter, verdict_line


def print_result(result: Judged, problem: Problem | None) -> None:
    heading = f"{problem.number}. {problem.title}" if problem else ""
    _print_lines([verdict_line(result, heading), *_reporter(problem).details(result)])
    if result.notes:
        _print_lines([Text(), *(plain(note, "bold") for note in result.notes)])


def print_own_input(result: Result, problem: Problem) -> None:
    _print_lines(_reporter(problem).own_input(result))


def print_next_step(
    result: Result, problem: Problem, kind: SubmissionKind, path: Path, client: Client
) -> None:
    catalog, options, on_offer = client.catalog, client.options, client.help_on_offer(problem)
    name = catalog.address(problem)
    if result.counterexample:
        say()
        values = result.counterexample.args_text.values()
        suggest("Replay that input", ["try", name, path, *values], options)
    elif result.verdict is Verdict.ACCEPTED and kind == "run":
        say()
        suggest("Now judge every case", ["submit", name, path], options)
    elif result.verdict is Verdict.ACCEPTED:
        say()
        if on_offer.reference:
            suggest("Compare with the reference", ["reference", name], options)
        if following := next_problem(catalog.summaries(), problem):
            is_new_track = following.track and following.track != problem.track
            lead = f"The next track, {following.track}, starts with" if is_new_track else "Next,"
            suggest(f"{lead} {following.title}", ["show", catalog.address(following)], options)
        else:
            suggest("That was the last problem. See what is left", ["progress"], options)
    elif result.verdict is Verdict.WRONG_ANSWER and on_offer.hints and not result.diagnosis:
        say()
        suggest("Stuck? Open a hint", ["hint", name], options)


def _reporter(problem: Problem | None) -> Reporter:
    return Reporter(open_console(), returns_tuple=bool(problem and problem.returns_tuple))


def _print_lines(lines: Iterable[Text]) -> None:
    say(Text("\n").join(lines))
