"""`mljudge verify`, and how it prints what it found."""

from collections.abc import Iterable
from textwrap import indent
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from judge.catalog.catalog import Catalog
from judge.catalog.plans import faults_in_plans
from judge.errors import UserError
from judge.formats.fault import Fault
from judge.plural import counted
from judge.verify.report import REQUIRED_MUTATION_SCORE, VerifyReport


def verify(
    problems: Annotated[
        list[str] | None, typer.Argument(metavar="[P]...", help="All of them, if none is named.")
    ] = None,
    pack: Annotated[
        list[str] | None, typer.Option(metavar="DIR", help="A folder of problems. May repeat.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Write expected values and inputs.json.")
    ] = False,
    mutants: Annotated[bool, typer.Option(help="Try the cases against mutants.")] = True,
    survivors: Annotated[
        bool, typer.Option("--survivors", help="List the mutants that no input exposed.")
    ] = False,
) -> None:
    try:  # Only here, so that its --help needs no extra.
        from judge.verify.batch import prove_all  # noqa: PLC0415
        from judge.verify.prove import Options  # noqa: PLC0415
    except ModuleNotFoundError as error:
        fix = "In a clone, run: pip install -e '.[dev]'"
        raise UserError(f"verify needs the dev extra, which has {error.name}. {fix}") from None

    catalog = Catalog(pack or [])
    if not (folders := catalog.folders(problems or [])):
        raise UserError("There are no problem folders to verify. `mljudge new SLUG` writes one.")
    reports = prove_all(catalog, folders, Options(update, mutants))
    faults = catalog.faults_in_tracks() + faults_in_plans(catalog)
    if not _print_reports(reports, len(folders), faults, whole=not problems, survivors=survivors):
        raise typer.Exit(1)


def _print_reports(
    reports: Iterable[VerifyReport],
    count: int,
    faults: list[Fault],
    *,
    whole: bool,
    survivors: bool,
) -> bool:
    """Returns whether all is well. The `whole` bundled catalog has a score of its own to reach."""
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    hide_bar = not console.is_terminal
    finished = []
    for report in track(
        reports, "Verifying", total=count, console=console, transient=True, disable=hide_bar
    ):
        _print_report(console, report, survivors)
        finished.append(report)

    for fault in faults:
        console.print(str(fault), style="red")
    findings = len(faults) + sum(len(report.findings) for report in finished)
    console.print(f"\nProblems: {len(finished)}. {_figures(finished)}")
    bundled = [report for report in finished if report.bundled]
    mutants = sum(report.mutants for report in bundled)
    if whole and sum(report.killed for report in bundled) < REQUIRED_MUTATION_SCORE * mutants:
        findings += 1
        console.print(
            f"At least {REQUIRED_MUTATION_SCORE:.0%} of the bundled problems' mutants must die. "
            "--survivors lists the rest: remove the needless code that they change.",
            style="red",
        )
    console.print(f"Findings: {findings}.", style="bold red" if findings else "bold green")
    return not findings


def _print_report(console: Console, report: VerifyReport, survivors: bool) -> None:
    mark, colour = ("FAIL", "red") if report.findings else ("ok  ", "green")
    console.print(mark, style=colour, end=" ")
    console.print(report.folder.name, style="bold", end="  ")
    console.print(_figures([report]), style="dim")
    for lines, label, style in [
        (list(map(str, report.findings)), "", "none"),
        (report.scores, "Score of ", "dim"),
        (report.written, "Wrote ", "cyan"),
        (report.skipped, "Not checked: ", "yellow"),
        (report.survivors if survivors else [], "Survived, ", "dim"),
        (report.surviving_habits if survivors else [], "Habit not caught, ", "dim"),
    ]:
        for line in lines:
            console.print(indent(f"{label}{line}", "     "), style=style)


def _figures(reports: list[VerifyReport]) -> str:
    def total(name: str) -> int:
        return sum(getattr(report, name) for report in reports)

    labs = sum(bool(report.scores) for report in reports)
    figures = [f"{total('cases')} cases"] if total("cases") or not labs else []
    if labs:
        figures.append(counted(labs, "lab"))
    for name, words in [
        ("generated", "generated inputs"),
        ("judged", "inputs in a Submit"),
        ("mistakes", "known mistakes"),
    ]:
        if count := total(name):
            figures.append(f"{count} {words}")
    if hunts := total("hunts"):
        figures.append(counted(hunts, "bug hunt"))
    if mutants := total("mutants"):
        killed = total("killed")
        figures.append(f"{killed} of {mutants} mutants caught ({killed / mutants:.1%})")
    if habits := total("habits"):
        figures.append(f"{total('habits_caught')} of {habits} habits caught")
    return ", ".join(figures) + "."
