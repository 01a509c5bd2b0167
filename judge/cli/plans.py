"""The commands of study plans, practice and mock interviews."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import typer
from rich.console import RenderableType

from judge.cli.messages import suggest, suggest_task
from judge.cli.new_file import default_path
from judge.cli.options import AsJson, LibraryName, with_client
from judge.cli.writing import write_starter
from judge.client.base import Client
from judge.errors import UserError
from judge.model import Model
from judge.models.library import LIBRARIES
from judge.models.problem import Difficulty
from judge.models.study import LATEST, USUAL_MINUTES, Interview
from judge.terminal import study as pages
from judge.terminal.console import open_console, say

_DATE = ["%Y-%m-%d"]


@with_client
def today(client: Client, as_json: AsJson = False) -> None:
    found = client.study().today()
    _print(found, pages.today_page(found), as_json)
    if as_json:
        return
    if task := found.next:
        suggest_task(client, "Next,", task)
    elif not found.interview:
        suggest(client, "Choose a plan", "plan")


@with_client
def plan(
    name: Annotated[
        str | None, typer.Argument(metavar="[PLAN]", help="With none, the plans are listed.")
    ] = None,
    follow: Annotated[bool, typer.Option("--follow", help="Follow it, a day at a time.")] = False,
    by: Annotated[
        datetime | None,
        typer.Option(
            formats=_DATE, metavar="YYYY-MM-DD", help="Follow it, to be ready on this day."
        ),
    ] = None,
    start: Annotated[
        datetime | None,
        typer.Option(formats=_DATE, metavar="YYYY-MM-DD", help="Follow it from this day on."),
    ] = None,
    leave: Annotated[bool, typer.Option("--leave", help="Stop following it.")] = False,
    *,
    client: Client,
    as_json: AsJson = False,
) -> None:
    study, follows = client.study(), bool(follow or by or start)
    if follows and leave:
        raise UserError("--leave goes with none of --follow, --by and --start.")
    if name is None:
        if follows or leave:
            raise UserError("Name the plan. `mljudge plan` lists them.")
        _print(plans := study.plans(), pages.plans_page(plans), as_json)
        if plans and not as_json:
            suggest(client, "See one", "plan", plans[0].name)
        return
    if follows:
        found = study.follow(name, start.date() if start else None, by.date() if by else None)
        _print(found, pages.schedule_page(found), as_json)
    elif leave:
        found = study.leave(name)
        _print(found, "You have left the plan. All that you have solved stays.", as_json)
    else:
        _print(found := study.plan(name), pages.plan_page(found), as_json)
    if as_json or leave:
        return
    if not found.schedule:
        suggest(client, "Follow it, with --by YYYY-MM-DD for a date", "plan", name, "--follow")
    elif found.schedule.next:
        suggest_task(client, "Next,", found.schedule.next)


@with_client
def practice(
    dismiss: Annotated[
        str | None, typer.Option(metavar="PROBLEM", help="Stop this one from coming back.")
    ] = None,
    *,
    client: Client,
    as_json: AsJson = False,
) -> None:
    study = client.study()
    found = study.practice() if dismiss is None else study.dismiss_practice(dismiss)
    _print(found, pages.practice_page(found), as_json)
    if found and not as_json:
        suggest_task(client, "Soonest,", found[0])


@with_client
def interview(
    name: Annotated[
        str, typer.Argument(metavar="[ID]", help="By default, the latest.", show_default=False)
    ] = LATEST,
    start: Annotated[
        bool, typer.Option("--start", help="Start the timer, and write the starter files.")
    ] = False,
    minutes: Annotated[int | None, typer.Option(help=f"By default, {USUAL_MINUTES}.")] = None,
    difficulty: Annotated[Difficulty | None, typer.Option(help="By default, medium.")] = None,
    track: Annotated[str | None, typer.Option(help="Draw only from this track.")] = None,
    library: LibraryName = None,
    end: Annotated[bool, typer.Option("--end", help="End it now, and see the review.")] = False,
    lists: Annotated[bool, typer.Option("--list", help="List your interviews.")] = False,
    *,
    client: Client,
    as_json: AsJson = False,
) -> None:
    study = client.study()
    if start + end + lists > 1:
        raise UserError("Give only one of --start, --end and --list.")
    if not start and (minutes, difficulty, track, library) != (None,) * 4:
        raise UserError("--minutes, --difficulty, --track and --library go with --start.")
    if library not in (None, *LIBRARIES):  # Before the timer starts.
        raise UserError(f"--library is {' or '.join(LIBRARIES)}.")
    if start:
        asked = USUAL_MINUTES if minutes is None else minutes
        found = study.begin_interview(asked, difficulty or "medium", track)
    elif end:
        found = study.end_interview(name)
    elif lists or (name == LATEST and not study.interviews()):
        _print(listed := study.interviews(), pages.interviews_page(listed), as_json)
        if not as_json:
            suggest(client, "Start one", "interview", "--start")
        return
    else:
        found = study.interview(name)
    _print(found, pages.interview_page(found), as_json)
    if start:
        _write_starters(client, found, library, is_quiet=as_json)
    if found.seconds_left and not as_json:
        suggest(client, "End it, and see the review", "interview", "--end")


def _write_starters(
    client: Client, interview: Interview, library: str | None, *, is_quiet: bool
) -> None:
    for name in filter(None, dict.fromkeys(task.problem for task in interview.tasks)):
        problem = client.find(name)
        problem = problem.in_library(library if library in problem.libraries else None)
        if is_new := not (path := default_path(problem.slug)).exists():
            write_starter(path, problem)
        if not is_quiet:
            say(f"Wrote {path}" if is_new else f"{path} exists, and was left as it is.")
            suggest(client, "  Read", "show", name)
            suggest(client, "  Judge", "submit", path)


def _print(found: Model | Sequence[Model], page: RenderableType, as_json: bool) -> None:
    if not as_json:
        open_console().print(page)
    elif isinstance(found, Model):
        print(json.dumps(found.model_dump(mode="json"), indent=2))
    else:
        print(json.dumps([each.model_dump(mode="json") for each in found], indent=2))
