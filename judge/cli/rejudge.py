"""`mljudge rejudge`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.options import Packs
from judge.errors import UserError

if TYPE_CHECKING:
    from judge.desks.rejudge import SecondOpinion
    from judge.packs.catalog import Catalog
    from judge.store.store import Store


def rejudge(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PROBLEM]...", help="By default, all of them.")
    ] = None,
    packs: Packs = None,
    yes: Annotated[bool, typer.Option("--yes", help="Apply the changes without asking.")] = False,
) -> None:
    """Judge Submits again after a problem has changed. It shows what would change first."""
    from judge.desks.rejudge import apply
    from judge.packs.catalog import Catalog
    from judge.result import Verdict
    from judge.store.store import Store

    with Store() as store:
        opinions = _judge_again(store, Catalog(packs or ()), names or [])
        failed = [each for each in opinions if each.result.verdict is Verdict.JUDGE_ERROR]
        sound = [each for each in opinions if each.result.verdict is not Verdict.JUDGE_ERROR]
        _show_changes(store, sound)
        if sound and (yes or (sys.stdin.isatty() and typer.confirm("Apply?"))):
            apply(store, sound)
            print("Applied. Each submission keeps its time and its earlier verdicts.")
        elif sound:
            print("Nothing was changed. Add --yes to apply this.")
    if failed:
        raise UserError(
            f"The judge failed on {len(failed)} more, which keep their verdicts. The first is "
            f"#{failed[0].submission.id}, to {failed[0].submission.problem}: "
            f"{failed[0].result.message}"
        )


def _judge_again(store: "Store", catalog: "Catalog", names: list[str]) -> list["SecondOpinion"]:
    from judge.desks.rejudge import outdated, second_opinions
    from judge.sandbox.selfcheck import find_breaches
    from judge.sandbox.start import start_sandbox
    from judge.store.owners import LOCAL_OWNER

    found = map(catalog.find, names or [summary.key for summary in catalog.summaries()])
    problems = {problem.key: problem for problem in found}.values()
    opinions = []
    with start_sandbox() as sandbox:
        breaches = find_breaches(sandbox, [*store.database.files, *catalog.secret_files()])
        for problem in problems:
            stored = outdated(store, problem)
            if breaches and any(each.owner != LOCAL_OWNER for each in stored):
                raise UserError(f"Refusing to run other people's code unconfined: {breaches[0]}")
            opinions += second_opinions(sandbox, problem, stored)
    return opinions


def _show_changes(store: "Store", opinions: list["SecondOpinion"]) -> None:
    names = {account.id: account.name for account in store.accounts.all()}
    changes = [each for each in opinions if each.differs]
    for change in changes:
        old, new = change.submission, change.result
        who = names.get(old.owner, old.owner.partition("-")[0])
        print(
            f"{old.problem}  #{old.id}  {who}  {old.created_at:%Y-%m-%d %H:%M} UTC  "
            f"{old.verdict} {old.passed}/{old.total} -> {new.verdict} {new.passed}/{new.total}"
        )
    print(f"Judged again: {len(opinions)}. Would change: {len(changes)}.")
