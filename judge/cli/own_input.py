"""`mljudge try`."""

import re
from typing import Annotated

import typer

from judge.catalog.catalog import BrokenProblem
from judge.cli.next_steps import offer_replay
from judge.cli.options import AsJson, ProblemOrFile, complete_file, with_client
from judge.cli.solution_file import SolutionFile, names_a_file
from judge.cli.solve import file_to_judge, print_result
from judge.client.base import Client, Judged
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.terminal.console import say

_RANDOM = re.compile(r"\b(?:random|rng)\.")

FileAndValues = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="FILE VALUE",
        help="Your file, after a problem. Then Python expressions, in order or as name=value.",
        autocompletion=complete_file,
    ),
]


@with_client
def try_input(
    first: ProblemOrFile, rest: FileAndValues = None, *, client: Client, as_json: AsJson = False
) -> int:
    file, words = file_and_values(client, first, rest)
    try:
        problem, solution = file.load(client)
    except BrokenProblem as broken:
        return print_result(Judged.judge_error(str(broken)), None, as_json=as_json)
    typed = by_name(problem, words)
    result = solution.placed(client.try_input(problem, solution.code, typed))
    status = print_result(result, problem, as_json=as_json, own_input=True)
    trial = result.cases[0].trial if result.cases else None
    if status == 1 and not as_json and trial and any(map(_RANDOM.search, typed.values())):
        say()
        offer_replay(client, problem, file.path, trial)
    return status


def file_and_values(
    client: Client, first: str, rest: list[str] | None
) -> tuple[SolutionFile, list[str]]:
    words = list(rest or [])
    file = words.pop(0) if words and names_a_file(words[0]) else None
    return file_to_judge(client, first, file), words


def by_name(problem: PublicProblem, words: list[str]) -> dict[str, str]:
    """Values in order or as name=value, as in a Python call."""
    if problem.refusal_of_custom_input:
        raise UserError(problem.refusal_of_custom_input)
    example = problem.examples[0].args_text
    given: dict[str, str] = {}
    for word in words:
        if word.startswith("--"):
            raise UserError(f"No such option: {word}")
        unnamed = (name for name in problem.parameters if name not in given)
        named = re.fullmatch(r"(\w+)=(.*)", word, re.DOTALL)
        name, text = named.groups() if named else (next(unnamed, None), word)
        if name is None:
            raise UserError(
                f"That is too many values for {problem.signature}. Put each in quotes, as '[1, 2]'."
            )
        if name in given:
            raise UserError(f"{name} is given twice.")
        # The shell has taken the quotes off a string such as "relu".
        is_bare_word = example.get(name, "").startswith(("'", '"')) and text.isidentifier()
        given[name] = repr(text) if is_bare_word else text
    return given
