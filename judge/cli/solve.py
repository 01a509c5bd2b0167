"""`mljudge run` and `mljudge submit`: they judge a file, and print its result."""

from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from judge.catalog.catalog import BrokenProblem
from judge.cli.next_steps import print_next_steps
from judge.cli.options import AsJson, Explains, File, ProblemOrFile, with_client
from judge.cli.solution_file import SolutionFile, locate
from judge.client.base import Client, Judged
from judge.client.solution import read_solution
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.models.result import Result, Verdict
from judge.store.submissions import SubmissionKind, result_json
from judge.terminal.console import open_console, plain, say
from judge.terminal.report import Reporter, verdict_line


@with_client
def run(
    first: ProblemOrFile,
    file: File = None,
    *,
    client: Client,
    explains: Explains = True,
    as_json: AsJson = False,
) -> int:
    target = file_to_judge(client, first, file)
    return judge_file(client, target, "run", as_json=as_json, wants_lead=lambda: explains)


@with_client
def submit(
    first: ProblemOrFile,
    file: File = None,
    *,
    client: Client,
    explains: Explains = True,
    as_json: AsJson = False,
) -> int:
    target = file_to_judge(client, first, file)
    return judge_file(client, target, "submit", as_json=as_json, wants_lead=lambda: explains)


def file_to_judge(client: Client, first: str, file: str | None) -> SolutionFile:
    if unconfined := client.warm_up():
        say(plain("Not sandboxed: ", "yellow"), unconfined, stderr=True)
    return locate(client, first, file)


def judge_file(
    client: Client,
    file: SolutionFile,
    *kinds: SubmissionKind,
    as_json: bool,
    wants_lead: Callable[[], bool],
) -> int:
    """Judge it in each of these ways in turn, until one is not accepted. Gives the exit status."""
    try:
        problem, solution = file.load(client)
    except BrokenProblem as broken:
        if kinds[0] == "submit" and file.path.exists():
            result = client.judge_by_key(broken.key, read_solution(file.path, None).code, "submit")
        else:
            result = Judged.judge_error(str(broken))
        return print_result(result, None, as_json=as_json)
    if problem.caps_attempts:
        kinds = kinds[:1]  # A counted attempt is spent only when it is asked for.
    for kind in kinds:
        result = solution.placed(client.judge(problem, solution.code, kind))
        if result.verdict is not Verdict.ACCEPTED:
            break
    status = print_result(result, problem, as_json=as_json)
    if status == 1 and not as_json and wants_lead():
        with suppress(KeyboardInterrupt):
            from judge.cli.first_lead import print_first_lead  # noqa: PLC0415 (start-up)

            print_first_lead(client, problem, solution, file.path, result, wants_lead)
    if not as_json:
        # The verdict stands, even if a site goes away before it has named the next problem.
        with suppress(UserError):
            print_next_steps(client, result, problem, kind, file.path)
    return status


def print_result(
    result: Result, problem: PublicProblem | None, *, as_json: bool, own_input: bool = False
) -> int:
    """Gives the exit status."""
    reporter = Reporter(open_console(), returns_tuple=bool(problem and problem.returns_tuple))
    if as_json:
        print(result_json(result), flush=True)
    elif own_input:
        say(Text("\n").join(reporter.own_input(result)))
    else:
        heading = f"{problem.number}. {problem.title}" if problem else ""
        say(Text("\n").join([verdict_line(result, heading), *reporter.details(result)]))
        if isinstance(result, Judged) and result.notes:
            say(plain("\n".join(["", *result.notes]), "bold"))
    return {Verdict.ACCEPTED: 0, Verdict.JUDGE_ERROR: 2}.get(result.verdict, 1)
