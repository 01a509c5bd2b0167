"""`mljudge run` and `mljudge submit`: they judge a file, and print what to do next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from rich.text import Text

from judge.catalog.catalog import BrokenProblem
from judge.cli.messages import suggest, suggest_task
from judge.cli.options import AsJson, Explains, File, ProblemOrFile, with_client
from judge.cli.solution_file import SolutionFile, locate
from judge.client.base import Client, Judged
from judge.client.solution import read_solution
from judge.errors import UserError
from judge.models.public import PublicProblem
from judge.models.result import Result, Trial, Verdict
from judge.progress.order import next_problem
from judge.store.submissions import SubmissionKind, result_json
from judge.terminal.console import open_console, plain, say
from judge.terminal.report import Reporter, verdict_line

_LONGEST_REPLAY = 2000


@with_client
def run(
    first: ProblemOrFile,
    file: File = None,
    *,
    client: Client,
    explains: Explains = True,
    as_json: AsJson = False,
) -> int:
    target = prepare(client, first, file)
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
    target = prepare(client, first, file)
    return judge_file(client, target, "submit", as_json=as_json, wants_lead=lambda: explains)


def prepare(client: Client, first: str, file: str | None) -> SolutionFile:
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
            _print_next_step(client, result, problem, kind, file.path)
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


def offer_replay(client: Client, problem: PublicProblem, path: Path, trial: Trial) -> None:
    values = trial.args_text.values()
    if sum(map(len, values)) <= _LONGEST_REPLAY:
        suggest(client, "Replay that input", "try", problem, path, *values)
    else:
        say(plain("That input is too long for a command. --json gives it in full.", "dim"))


def _print_next_step(
    client: Client, result: Result, problem: PublicProblem, kind: SubmissionKind, path: Path
) -> None:
    offer = partial(suggest, client)
    if result.failing_trial:
        say()
        offer("Debug it", "debug", problem, path)
    if result.hunt and result.failing_trial and result.hunt.remaining != 0 and problem.hint_count:
        offer("Stuck? Open a hint", "hint", problem)
    elif result.counterexample:
        offer_replay(client, problem, path, result.counterexample)
    elif result.verdict is Verdict.ACCEPTED and kind == "run":
        say()
        offer(
            "Now score the held-out rows" if problem.lab else "Now judge every case",
            "submit",
            problem,
            path,
        )
    elif result.verdict is Verdict.ACCEPTED and problem.round == "interview":
        say()
        if result.loop_free is False:
            say(f"The follow-up: submit it with no loop over {' or '.join(problem.vectorise)}.")
        offer("See what is left", "interview")
    elif result.verdict is Verdict.ACCEPTED and problem.is_hunt:
        say()
        offer("Another hunt", "hunt", problem.origin, "--bugs", str(problem.bug_count))
        if task := client.next_task(problem):
            suggest_task(client, "Next,", task)
    elif result.verdict is Verdict.ACCEPTED:
        say()
        if result.loop_free is False:
            say(problem.loop_free_offer)
        if problem.offers_measure:
            offer("See its time and memory on large inputs", "measure", problem, path)
        if problem.shares_reference:
            offer("Compare with the reference", "reference", problem)
        if problem.offers_hunts:
            offer(
                "Find the bugs in someone else's",
                "hunt",
                problem.origin if problem.round else problem,
            )
        if task := client.next_task(problem):
            suggest_task(client, "Next,", task)
        elif problem.round:
            offer("See when it comes back", "practice")
        elif following := next_problem(client.catalog.summaries(), problem):
            is_new_track = following.track and following.track != problem.track
            lead = f"The next track, {following.track}, starts with" if is_new_track else "Next,"
            offer(f"{lead} {following.title}", "show", following)
        else:
            offer("That was the last problem. See what is left", "progress")
    elif (
        result.verdict is Verdict.WRONG_ANSWER
        and problem.hint_count
        and (_is_an_unsolved_lab(problem) if problem.lab else not result.diagnosis)
    ):
        if not result.failing_trial:
            say()
        offer("Stuck? Open a hint", "hint", problem)


def _is_an_unsolved_lab(problem: PublicProblem) -> bool:
    lab, best = problem.lab, problem.best_score
    return lab is not None and (best is None or not lab.passes(best))
