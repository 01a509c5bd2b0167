"""All of one owner's work as a JSON file, to keep or to carry to another machine or site."""

import json
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, ValidationError
from sqlalchemy import Connection, Select, Table, func, insert, select

from judge.errors import UserError
from judge.model import Model
from judge.result import Result
from judge.sandbox.inside.wire import MAX_DEPTH
from judge.source import check_source
from judge.store.drafts import find_draft
from judge.store.help import HelpTaken, add_help
from judge.store.quotas import charge
from judge.store.store import Store
from judge.store.submissions import result_json
from judge.store.tables import drafts, help_taken, submissions, verdicts

FORMAT = "mljudge-archive"
VERSION = 1
MAX_ARCHIVE_BYTES = 64 * 1024 * 1024


class BadArchive(UserError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was imported: {cause}.")


class ArchiveTooLarge(BadArchive):
    def __init__(self) -> None:
        super().__init__(f"the file is over the limit of {MAX_ARCHIVE_BYTES // 2**20} MB")


def _storable_code(code: str) -> str:
    try:
        check_source(code)
    except UserError as error:
        raise ValueError(error) from None
    return code


def _plausible_time(time: datetime) -> datetime:
    """A time in the future would stay at the top of the history. A day allows for a bad clock."""
    if not datetime(2000, 1, 1, tzinfo=UTC) < time < datetime.now(UTC) + timedelta(days=1):
        raise ValueError("the time is in the future or before the year 2000")
    return time


def _servable_result(result: Result) -> Result:
    if not 0 <= result.passed <= result.total < 10**6:
        raise ValueError("passed and total are not counts of cases")
    fields = result.model_dump()
    if not _nests_within(fields, 2 * MAX_DEPTH):
        raise ValueError("a value is nested too deeply")
    json.dumps(fields, allow_nan=False)
    return result


def _nests_within(value: object, depth: int) -> bool:
    if not isinstance(value, (list, dict)):
        return True
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_nests_within(item, depth - 1) for item in items)


Code = Annotated[str, AfterValidator(_storable_code)]
Time = Annotated[AwareDatetime, AfterValidator(_plausible_time)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=600, pattern=r"^[^\x00]*$")]


class ArchivedSubmission(Model):
    problem: Name
    content_hash: Name
    created_at: Time
    code: Code
    result: Annotated[Result, AfterValidator(_servable_result)]


class ArchivedDraft(Model):
    problem: Name
    saved_at: Time
    code: Code


class ArchivedHelp(Model):
    problem: Name
    hints: int = Field(ge=0, le=1000)
    revealed_at: Time | None


class Archive(Model):
    format: Literal["mljudge-archive"]
    version: Literal[1]
    submissions: list[ArchivedSubmission] = Field(fail_fast=True)
    drafts: list[ArchivedDraft] = Field(fail_fast=True)
    help: list[ArchivedHelp] = Field(fail_fast=True)


class Imported(Model):
    """What an import added."""

    submissions: int
    drafts: int
    drafts_kept: list[str]
    """Keys of the problems that had a different draft already, which was left as it is."""


def export_work(store: Store, owner: str) -> bytes:
    """An owner's Submits with their results, drafts and help taken. It names no owner."""
    with store.database.read() as connection:
        archive = {
            "format": FORMAT,
            "version": VERSION,
            "submissions": _export_submissions(connection, owner),
            "drafts": [
                {"problem": row.problem, "saved_at": row.saved_at, "code": row.code}
                for row in connection.execute(_by_problem(drafts, owner))
            ],
            "help": [
                {"problem": row.problem, "hints": row.hints, "revealed_at": row.revealed_at}
                for row in connection.execute(_by_problem(help_taken, owner))
            ],
        }
    return json.dumps(archive, default=datetime.isoformat).encode() + b"\n"


def import_work(store: Store, owner: str, data: bytes) -> Imported:
    """Add an archive to an owner's work: all of it, or on `BadArchive` none of it.

    What the owner has already is skipped and never replaced, so a second import changes nothing.
    """
    archive = _parse(data)
    with store.database.write(owner) as connection:
        charge(connection, owner, len(data))
        new_submissions = _import_submissions(connection, owner, archive.submissions)
        new_drafts, kept = 0, []
        for draft in archive.drafts:
            stored = find_draft(connection, owner, draft.problem)
            if stored is None:
                connection.execute(insert(drafts), {"owner": owner, "revision": 1, **dict(draft)})
                new_drafts += 1
            elif stored.code != draft.code:
                kept.append(draft.problem)
        for taken in archive.help:
            add_help(connection, owner, taken.problem, HelpTaken(taken.hints, taken.revealed_at))
    return Imported(submissions=new_submissions, drafts=new_drafts, drafts_kept=kept)


def _by_problem(table: Table, owner: str) -> Select[Any]:
    return select(table).filter_by(owner=owner).order_by(table.c.problem)


def _export_submissions(connection: Connection, owner: str) -> list[dict[str, Any]]:
    latest = select(func.max(verdicts.c.id)).where(verdicts.c.submission == submissions.c.id)
    query = (
        select(submissions, verdicts.c.result)
        .outerjoin(verdicts, verdicts.c.id == latest.correlate(submissions).scalar_subquery())
        .where(submissions.c.owner == owner, submissions.c.kind == "submit")
        .order_by(submissions.c.created_at, submissions.c.id)
    )
    unjudged = Result.judge_error("This was exported before it was judged.").model_dump()
    return [
        {
            "problem": row.problem,
            "content_hash": row.content_hash,
            "created_at": row.created_at,
            "code": row.code,
            "result": json.loads(row.result) if row.result else unjudged,
        }
        for row in connection.execute(query)
    ]


def _import_submissions(
    connection: Connection, owner: str, archived: list[ArchivedSubmission]
) -> int:
    identity = select(submissions.c.problem, submissions.c.created_at, submissions.c.code)
    known = {tuple(row) for row in connection.execute(identity.filter_by(owner=owner))}
    before = len(known)
    for entry in archived:
        if (key := (entry.problem, entry.created_at, entry.code)) in known:
            continue
        known.add(key)
        _insert_judged(connection, owner, entry)
    return len(known) - before


def _insert_judged(connection: Connection, owner: str, entry: ArchivedSubmission) -> None:
    result = entry.result
    submission = entry.model_dump(exclude={"result"})
    submission |= result.model_dump(include={"verdict", "passed", "total"})
    submission |= {"owner": owner, "kind": "submit", "imported": True}
    added: Any = connection.execute(insert(submissions), submission).inserted_primary_key
    verdict = {
        "submission": added.id,
        "content_hash": entry.content_hash,
        "verdict": result.verdict,
        "judged_at": entry.created_at,
        "result": result_json(result),
    }
    connection.execute(insert(verdicts), verdict)


def _parse(data: bytes) -> Archive:
    if len(data) > MAX_ARCHIVE_BYTES:
        raise ArchiveTooLarge
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise BadArchive(f"the file is not JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadArchive("the file is not an export from mljudge")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadArchive("the file comes from a newer mljudge, so upgrade this one")
    try:
        return Archive.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        raise BadArchive(f"at {place[:200]}: {cause}") from None
