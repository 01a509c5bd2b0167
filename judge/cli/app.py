"""The commands, in the order that `--help` lists them."""

import os
import sys
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from judge.cli import accounts, browse, contribute, hosting, rejudge, serve, solve, study, work
from judge.errors import UserError

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"mljudge {version('mljudge')}")
        raise typer.Exit


def _own_up_to_acting_locally(name: str) -> None:
    """For a command that has no remote form, when a site is named."""
    if any(word.partition("=")[0] == "--server" for word in sys.argv):
        raise UserError(f"`mljudge {name}` acts on this machine only, so it takes no --server.")
    if os.environ.get("MLJUDGE_SERVER"):
        note = f"Note: `mljudge {name}` acts on this machine only, and not on MLJUDGE_SERVER."
        print(note, file=sys.stderr)


@app.callback()
def mljudge(
    ctx: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Practise machine learning from scratch. Begin with 'mljudge serve' or 'mljudge list'."""
    name = ctx.invoked_subcommand or ""
    command = cast(TyperGroup, ctx.command).commands[name]
    if not any(parameter.name == "server" for parameter in command.params):
        _own_up_to_acting_locally(name)


app.command("serve", rich_help_panel="Solve")(serve.serve)
app.command("list", rich_help_panel="Solve")(browse.list_problems)
app.command("show", rich_help_panel="Solve")(browse.show)
app.command("start", rich_help_panel="Solve")(browse.start)
app.command("run", rich_help_panel="Solve")(solve.run)
app.command("submit", rich_help_panel="Solve")(solve.submit)
app.command("watch", rich_help_panel="Solve")(solve.watch)
# A negative number is an argument here, although it looks like an option.
app.command("try", rich_help_panel="Solve", context_settings={"ignore_unknown_options": True})(
    solve.try_own_input
)
app.command("hint", rich_help_panel="Learn")(study.hint)
app.command("lesson", rich_help_panel="Learn")(study.lesson)
app.command("reference", rich_help_panel="Learn")(study.reference)
app.command("progress", rich_help_panel="Your work")(work.progress)
app.command("accepted", rich_help_panel="Your work")(work.accepted)
app.command("export", rich_help_panel="Your work")(work.export)
app.command("import", rich_help_panel="Your work")(work.import_archive)
app.add_typer(accounts.app, name="account", rich_help_panel="Host")
app.command("rejudge", rich_help_panel="Host")(rejudge.rejudge)
app.command("worker", rich_help_panel="Host")(hosting.worker)
app.command("copy-to-postgres", rich_help_panel="Host")(hosting.copy_to_postgres)
app.command("new", rich_help_panel="Contribute")(contribute.new)
app.command("verify", rich_help_panel="Contribute")(contribute.verify)
