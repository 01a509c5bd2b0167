"""The commands that are offered below a verdict."""

from functools import partial
from pathlib import Path

from judge.cli.messages import suggest, suggest_task
from judge.client.base import Client
from judge.models.public import PublicProblem
from judge.models.result import Result, Trial, Verdict
from judge.progress.order import next_problem
from judge.store.submissions import SubmissionKind
from judge.terminal.console import plain, say

_LONGEST_REPLAY = 2000


def print_next_steps(
    client: Client, result: Result, problem: PublicProblem, kind: SubmissionKind, path: Path
) -> None:
    if result.verdict is not Verdict.ACCEPTED:
        _after_failure(client, result, problem, path)
        return
    say()
    if kind == "run":
        purpose = "Now score the held-out rows" if problem.lab else "Now judge every case"
        suggest(client, purpose, "submit", problem, path)
    elif problem.round == "interview":
        if result.loop_free is False:
            say(f"The follow-up: submit it with no loop over {' or '.join(problem.vectorise)}.")
        suggest(client, "See what is left", "interview")
    elif problem.is_hunt:
        suggest(client, "Another hunt", "hunt", problem.origin, "--bugs", str(problem.bug_count))
        if task := client.next_task(problem):
            suggest_task(client, "Next,", task)
    else:
        _offer_more_on_it(client, result, problem, path)
        _offer_next_problem(client, problem)


def offer_replay(client: Client, problem: PublicProblem, path: Path, trial: Trial) -> None:
    values = trial.args_text.values()
    if sum(map(len, values)) <= _LONGEST_REPLAY:
        suggest(client, "Replay that input", "try", problem, path, *values)
    else:
        say(plain("That input is too long for a command. --json gives it in full.", "dim"))


def _after_failure(client: Client, result: Result, problem: PublicProblem, path: Path) -> None:
    if result.failing_trial:
        say()
        suggest(client, "Debug it", "debug", problem, path)
    if result.counterexample:
        offer_replay(client, problem, path, result.counterexample)
    if problem.hint_count and _could_use_a_hint(result, problem):
        if not result.failing_trial:
            say()
        suggest(client, "Stuck? Open a hint", "hint", problem)


def _could_use_a_hint(result: Result, problem: PublicProblem) -> bool:
    if result.hunt:
        return bool(result.failing_trial) and result.hunt.remaining != 0
    if result.verdict is not Verdict.WRONG_ANSWER:
        return False
    if problem.lab:
        return problem.best_score is None or not problem.lab.passes(problem.best_score)
    return not (result.diagnosis or result.counterexample)


def _offer_more_on_it(client: Client, result: Result, problem: PublicProblem, path: Path) -> None:
    offer = partial(suggest, client)
    if result.loop_free is False:
        say(problem.loop_free_offer)
    if problem.offers_measure:
        offer("See its time and memory on large inputs", "measure", problem, path)
    if problem.shares_reference:
        offer("Compare with the reference", "reference", problem)
    if problem.offers_hunts:
        origin = problem.origin if problem.round else problem
        offer("Find the bugs in someone else's", "hunt", origin)


def _offer_next_problem(client: Client, problem: PublicProblem) -> None:
    if task := client.next_task(problem):
        suggest_task(client, "Next,", task)
    elif problem.round:
        suggest(client, "See when it comes back", "practice")
    elif following := next_problem(client.catalog.summaries(), problem):
        is_new_track = following.track and following.track != problem.track
        lead = f"The next track, {following.track}, starts with" if is_new_track else "Next,"
        suggest(client, f"{lead} {following.title}", "show", following)
    else:
        suggest(client, "That was the last problem. See what is left", "progress")
