"""The commands, in the order that `--help` lists them.

Start-up: a command's module is imported only when the command is called.
"""

import os
import sys
from importlib import metadata
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from judge.errors import UserError

PANELS = {
    "Solve": {
        "serve": ("serve:serve", "Start the web app."),
        "list": ("browse:list_problems", "List the problems, with those that you solved marked."),
        "show": ("reading:show", "Print a problem's statement and examples."),
        "start": ("browse:start", "Write the starter file. It never overwrites one."),
        "data": ("data:data", "Write a lab's training rows to a CSV file."),
        "hunt": ("hunt:hunt", "Write a solution with bugs planted in it, for you to find."),
        "run": ("solve:run", "Judge the examples only."),
        "submit": (
            "solve:submit",
            "Judge every case.\n\nExits with 0 if accepted, 1 on any other verdict, "
            "and 2 on a wrong call or a fault of the judge.",
        ),
        "watch": (
            "watch:watch",
            "Judge on each save: the examples, and once they pass, every case.",
        ),
        "try": (
            "own_input:try_input",
            "Call your function on your own input, beside the reference.",
        ),
        "debug": (
            "debug:debug",
            "Run the failing input, or your own, under your debugger: PYTHONBREAKPOINT, or pdb.",
        ),
    },
    "Learn": {
        "explain": ("explain:explain", "Show where wrong code goes wrong, line by line."),
        "measure": ("measure:measure", "Time right code on large inputs, beside the reference."),
        "hint": ("reading:hint", "Open one more hint."),
        "lesson": ("reading:lesson", "Read the intuition, the derivation and the pitfalls."),
        "reference": ("reading:reference", "Print the reference solution."),
    },
    "Plan": {
        "today": (
            "plans:today",
            "Show what your plan has for today, and what is due for practice.",
        ),
        "plan": ("plans:plan", "List the study plans, or show, follow or leave one."),
        "practice": ("plans:practice", "List the problems that come back for practice."),
        "interview": ("plans:interview", "Start a timed mock interview, or see its review."),
    },
    "Your work": {
        "progress": ("work:progress", "Show what you solved, your streak, and what to try next."),
        "accepted": ("work:accepted", "Print your latest accepted code, from here or the browser."),
        "export": ("work:export", "Save all your submissions, drafts, hints and plans as JSON."),
        "import": (
            "work:import_",
            "Add exported work to yours. Nothing that you have is replaced.",
        ),
    },
    "Host": {
        "install-torch": ("install:install_torch", "Add PyTorch, in its CPU build."),
        "rejudge": (
            "rejudge:rejudge",
            "Judge Submits again after a problem has changed. It shows what would change first.",
        ),
        "worker": ("hosting:worker", "Judge what the servers on MLJUDGE_DATABASE_URL take in."),
        "copy-to-postgres": (
            "hosting:copy_to_postgres",
            "Copy a SQLite site into the empty database at MLJUDGE_DATABASE_URL.",
        ),
        "account": ("accounts:app", "Add accounts, set roles and reset passwords."),
    },
    "Contribute": {
        "new": ("new:new", "Write a small complete problem, ready to edit."),
        "verify": ("verify:verify", "Prove problems right. Exits with 1 if there is any finding."),
    },
}
"""Each command's place in `judge.cli`, and its help."""

_COMMANDS = {name: entry for commands in PANELS.values() for name, entry in commands.items()}


class _LazyGroup(TyperGroup):
    """It lists empty stand-ins, and loads the real command when one is called or completed."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        if name is None:
            return None, None, rest
        place, text = _COMMANDS[name]
        if not isinstance(found := resolve_name(f"judge.cli.{place}"), typer.Typer):
            function, found = found, typer.Typer(add_completion=False)
            found.command(name)(function)
        command = get_command(found)
        command.help = text
        # A negative number is an argument of `try`, although it looks like an option.
        command.context_settings["ignore_unknown_options"] = name in ("try", "debug")
        if not (ctx.resilient_parsing or any(each.name == "server" for each in command.params)):
            _note_that_it_is_local(name)
        return name, command, rest


def _note_that_it_is_local(name: str) -> None:
    """For a command that has no remote form, when a site is named."""
    if any(word.partition("=")[0] == "--server" for word in sys.argv):
        raise UserError(f"`mljudge {name}` acts on this machine only, so it takes no --server.")
    if os.environ.get("MLJUDGE_SERVER"):
        note = f"Note: `mljudge {name}` acts on this machine only, and not on MLJUDGE_SERVER."
        print(note, file=sys.stderr)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"mljudge {metadata.version('mljudge')}")
        raise typer.Exit


app = typer.Typer(
    cls=_LazyGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for panel, commands in PANELS.items():
    for name, (_, text) in commands.items():
        app.command(name, help=text, rich_help_panel=panel)(lambda: None)


@app.callback()
def mljudge(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Practise machine learning from scratch. Begin with 'mljudge serve' or 'mljudge list'."""
