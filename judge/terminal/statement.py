"""A problem and its code, printed in a terminal."""

from collections.abc import Sequence

from rich.syntax import Syntax
from rich.text import Text

from judge.markdown import Files
from judge.models.problem import Summary
from judge.models.public import PublicProblem
from judge.terminal.console import harmless, open_console, plain, say
from judge.terminal.prose import prose
from judge.terminal.report import Reporter


def print_statement(problem: PublicProblem, earlier: Sequence[Summary], files: Files) -> None:
    console = open_console()
    say(plain(f"{problem.number}. {problem.title}", "bold"))
    say(plain(f"{problem.track} · {problem.category} · {problem.difficulty}", "dim"))
    if earlier:
        say(plain("Builds on " + ", ".join(f"{p.number}. {p.title}" for p in earlier), "dim"))
    if problem.bug_count:
        say(plain(problem.hunt_brief, "yellow"))
    say()
    console.print(prose(problem.statement, files))
    if problem.steps:
        say("\nEach case runs these steps:")
        print_code("\n".join(f"  {step}" for step in problem.steps))
    reporter = Reporter(console, returns_tuple=problem.returns_tuple)
    for example in problem.examples:
        say("\nExample: ", plain(example.name, "bold"))
        say(Text("\n").join(reporter.trial(example.trial)))
    say()
    console.print(plain(scratch_rule(problem)))
    if problem.video:
        say(f"Walkthrough: {problem.video}")
    if problem.contributors:
        say(f"Contributors: {', '.join(person.name for person in problem.contributors)}")
    say()


def scratch_rule(problem: PublicProblem) -> str:
    banned = f" Not allowed here: {', '.join(problem.banned)}." if problem.banned else ""
    mark = f" {problem.loop_free_offer}" * problem.offers_loop_free_mark
    return problem.rule + banned + mark


def print_code(code: str) -> None:
    """Coloured in a terminal, and never wrapped or padded, so that it can be copied or piped."""
    code = harmless(code).rstrip("\n")
    if open_console().is_terminal:
        coloured = Syntax("", "python", theme="ansi_dark").highlight(code)
        coloured.rstrip()
        say(coloured)
    else:
        print(code)
