"""Judges Submits again, shows what would change, and asks before it does."""

import sys
from typing import Annotated

import typer

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownHunt, UnknownProblem
from judge.cli.options import Packs
from judge.errors import UserError
from judge.models.hunt import origin_of
from judge.models.result import Result, Verdict
from judge.queue.rejudge import RejudgedSubmit, revisions_of
from judge.sandbox.selfcheck import find_breaches
from judge.sandbox.start import start_sandbox
from judge.store.labels import clean_label
from judge.store.mark_changes import OPERATOR
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from judge.store.submissions import StoredSubmission


def rejudge(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[PROBLEM]...", help="By default, all of them.")
    ] = None,
    packs: Packs = None,
    yes: Annotated[bool, typer.Option("--yes", help="Apply the changes without asking.")] = False,
    by: Annotated[
        str, typer.Option(metavar="NAME", help="Whom the record of changed marks names.")
    ] = OPERATOR,
) -> None:
    catalog, by = Catalog(packs or ()), clean_label(by, "--by")
    with Store() as store:
        counts = store.submissions.counts_by_problem()
        keys = list(dict.fromkeys(map(catalog.key_of, names))) if names else sorted(counts)
        keys = [*keys, *(k for k in counts if k not in keys and origin_of(k) in keys)]
        revisions, gaps = _judge_again(store, catalog, {key: counts.get(key, 0) for key in keys})
        _show_changes(store, revisions)
        if revisions and (yes or (sys.stdin.isatty() and typer.confirm("Apply?"))):
            store.submissions.revise(revisions, by)
            print("Applied. Each submission keeps its time and its earlier verdicts.")
        elif revisions:
            print("Nothing was changed. Add --yes to apply this.")
    if gaps:
        raise UserError("\n".join(["Some Submits could not be judged again.", *gaps]))


def _judge_again(
    store: Store, catalog: Catalog, counts: dict[str, int]
) -> tuple[list[RejudgedSubmit], list[str]]:
    """The new verdicts, and a line for each problem whose Submits did not all get one."""
    revisions: list[RejudgedSubmit] = []
    gaps = []
    with start_sandbox() as sandbox:
        breaches = find_breaches(sandbox, [*store.database.files, *catalog.secret_files()])
        for key, count in counts.items():
            try:
                problem = catalog.find(key)
            except UnknownHunt:  # No fault: there is nothing that the operator could mend.
                print(f"{key} ({count}) keeps its verdicts: its problem no longer has those bugs.")
                continue
            except UnknownProblem:
                gaps.append(f"{key} ({count}) is not among these problems. Give the site's --pack.")
                continue
            except BrokenProblem as broken:
                gaps.append(f"{key} ({count}) has a fault: {'; '.join(broken.faults)}")
                continue
            stored = store.submissions.outdated(key, problem.content_hash)
            if breaches and any(each.owner != LOCAL_OWNER for each in stored):
                raise UserError(f"Refusing to run other people's code unconfined: {breaches[0]}")
            for each in revisions_of(sandbox, problem, stored):
                if each.result.verdict is Verdict.JUDGE_ERROR:
                    gaps.append(f"{key} #{each.submission.id}: {each.result.message}")
                else:
                    revisions.append(each)
    return revisions, gaps


def _standing(judged: StoredSubmission | Result) -> str:
    figure = f"{judged.passed}/{judged.total}" if judged.score is None else f"{judged.score:g}"
    bugs = "" if judged.bugs_left is None else f" (bugs left: {judged.bugs_left})"
    return f"{judged.verdict} {figure}{bugs}"


def _show_changes(store: Store, revisions: list[RejudgedSubmit]) -> None:
    names = {account.id: account.name for account in store.accounts.all()}
    changes = [each for each in revisions if each.differs]
    for old, new, _ in changes:
        who = names.get(old.owner, old.owner.partition("-")[0])
        was = _standing(old) if old.verdict else "waiting"
        print(
            f"{old.problem}  #{old.id}  {who}  {old.created_at:%Y-%m-%d %H:%M} UTC  "
            f"{was} -> {_standing(new)}"
        )
    print(f"Judged again: {len(revisions)}. Would change: {len(changes)}.")
