"""`mljudge explain`."""

import json
from typing import Annotated

import typer
from rich.text import Text

from judge.cli.messages import suggest
from judge.cli.options import AsJson, File, ProblemOrFile, with_client
from judge.cli.solve import file_to_judge
from judge.client.base import Client
from judge.terminal.console import open_console, plain, say
from judge.terminal.explained import Explained
from judge.terminal.explanation import ExplanationReporter


@with_client
def explain(
    first: ProblemOrFile,
    file: File = None,
    *,
    client: Client,
    edit: Annotated[bool, typer.Option("--edit", help="Show the edit that mends it.")] = False,
    steps: Annotated[bool, typer.Option("--steps", help="Show every pass of a loop.")] = False,
    as_json: AsJson = False,
) -> None:
    target = file_to_judge(client, first, file)
    problem, solution = target.load(client)
    problem.check_explainable()
    found = client.explain(problem, solution.code, edits=edit)
    explained = Explained(found, solution.code, solution.is_from_notebook)
    if as_json:
        print(json.dumps(explained.as_json()), flush=True)
        return
    reporter = ExplanationReporter(open_console(), returns_tuple=problem.returns_tuple)
    heading = plain(f"{problem.number}. {problem.title}", "bold")
    say(Text("\n").join([heading, *reporter.whole(explained, every_step=steps, edits=edit)]))
    offers = {}
    if explained.has_repeats() and not steps:
        offers["--steps"] = "See every step"
    if found.has_edits and not edit:
        offers["--edit"] = "Stuck? See the edit"
    if edit and found.trial and not found.edits:
        say(plain("\nNo small edit was found that mends it.", "dim"))
    if offers:
        say()
    for option, purpose in offers.items():
        suggest(client, purpose, "explain", problem, target.path, option)
